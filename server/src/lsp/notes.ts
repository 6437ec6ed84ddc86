import { TextDocuments, type Connection } from 'vscode-languageserver';
import type { Choices } from '../core/abbreviations/knowledge';
import { analyze, type Analysis } from '../core/analyze';
import { EMPTY_DICTIONARY, type Dictionary } from '../core/dictionary';
import { describeError } from '../core/errors';
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_MEGABYTES } from '../core/limits';
import type { Model } from '../core/model/model';
import { CLINICAL_LANGUAGE, type Refusal, type Shown } from '../protocol';
import { inBackground } from './guard';
import type { ModelSource } from './models';
import { OpenDocument } from './open-document';
import type { Settings } from './settings';

/** One version of an open document, analysed. */
export interface Note {
  /** Follows later edits: after an `await`, use it only if the note is not stale. */
  readonly document: OpenDocument;
  readonly analysis: Analysis;
  readonly settings: Settings;
  /** Whether things may appear in it unasked. */
  readonly clinical: boolean;
  /** Whether it is a read-only copy of another document, such as the old side of a diff. It gets no warnings. */
  readonly copy: boolean;
  readonly shown: Shown;
  isStale(): boolean;
}

export type NoteChange = 'open' | 'edit' | 'refresh';

/** Must give the same object until the dictionary changes, since analyses are reused by its identity. */
export type DictionarySource = (uri: string) => Dictionary | Promise<Dictionary>;

export interface Notes {
  /** Undefined if the document is not open, or is refused. */
  get(uri: string): Promise<Note | undefined>;
  refusal(uri: string): Promise<(Refusal & Pick<Note, 'clinical'>) | undefined>;
  onDidChange(listener: (uri: string, change: NoteChange) => unknown): void;
  onDidClose(listener: (uri: string) => unknown): void;
  useDictionaries(source: DictionarySource): void;
  /** Reads every note's settings and dictionary again, and tells the listeners. */
  refreshAll(): void;
  /** Lets the reader's choice of a sense inform the short form's other uses in that note. */
  choose(uri: string, shortForm: string, sense: string): void;
  show(uri: string, shown: Shown): void;
}

/** What a note's analysis depends on, besides its text. */
interface Surroundings {
  readonly settings: Settings;
  readonly dictionary: Dictionary;
  readonly model: Model | Refusal;
}

interface Entry {
  readonly document: OpenDocument;
  choices: Choices;
  shown: Shown;
  surroundings?: Promise<Surroundings>;
  current?: Note;
  lastAnalysis?: Analysis;
}

const COPY_SCHEMES = /^(?:git\w*|pr|review|svn|hg|fugitive|diffview|vscode-local-history|chat-[\w-]+|longhand[\w-]*):/;

const TOO_LARGE: Refusal = {
  summary: 'too large',
  message: `This document is over the limit of ${MAX_DOCUMENT_MEGABYTES} MB, so nothing in it is checked. Split it.`,
};

const isClinical = ({ languageId }: OpenDocument, { languages }: Settings): boolean =>
  languageId === CLINICAL_LANGUAGE || languages.includes(languageId);

export function createNotes(
  connection: Connection,
  readSettings: (uri: string) => Promise<Settings>,
  modelFor: ModelSource,
): Notes {
  const documents = new TextDocuments<OpenDocument>({
    create: (uri, languageId, version, text) => new OpenDocument(uri, languageId, version, text),
    update: (document, changes, version) => document.update(changes, version),
  });
  const entries = new Map<string, Entry>();
  const listeners: Parameters<Notes['onDidChange']>[0][] = [];
  let dictionaryFor: DictionarySource = () => EMPTY_DICTIONARY;

  function changed(entry: Entry, change: NoteChange): void {
    entry.current = undefined;
    for (const listener of listeners) inBackground(connection, () => listener(entry.document.uri, change));
  }

  async function readSurroundings(uri: string): Promise<Surroundings> {
    const [settings, dictionary] = await Promise.all([readSettings(uri), dictionaryFor(uri)]);
    const model = await modelFor(settings.model, uri).catch((error: unknown): Refusal => {
      const advice = settings.model ? 'Mend or clear the setting longhand.model.' : 'Reinstall Longhand.';
      return { summary: 'model refused', message: `The model cannot be used: ${describeError(error)}. ${advice}` };
    });
    return { settings, dictionary, model };
  }

  async function load(uri: string): Promise<Note | Awaited<ReturnType<Notes['refusal']>>> {
    const entry = entries.get(uri);
    if (!entry) return undefined;
    const pending = (entry.surroundings ??= readSurroundings(uri));
    const { settings, dictionary, model } = await pending;
    if (entries.get(uri) !== entry || entry.surroundings !== pending) return load(uri);
    if (entry.current) return entry.current;

    const { document, choices, shown } = entry;
    const clinical = isClinical(document, settings);
    if (typeof model !== 'function') return { ...model, clinical };
    const text = document.snapshot();
    if (text.length > MAX_DOCUMENT_LENGTH) return { ...TOO_LARGE, clinical };
    let analysis: Analysis | undefined;
    const note: Note = {
      ...{ document, settings, clinical, shown, copy: COPY_SCHEMES.test(uri) },
      // A plain-text file that nobody asks about is never analysed.
      get analysis() {
        return (analysis ??= entry.lastAnalysis = analyze(text, { model, dictionary, choices }, entry.lastAnalysis));
      },
      isStale: () => entry.current !== note,
    };
    return (entry.current = note);
  }

  documents.onDidChangeContent(({ document }) => {
    const known = entries.get(document.uri);
    const entry = known?.document === document ? known : { document, choices: new Map(), shown: {} };
    entries.set(document.uri, entry);
    changed(entry, entry === known ? 'edit' : 'open');
  });
  documents.onDidClose(({ document }) => {
    const entry = entries.get(document.uri);
    if (entry) entry.current = undefined;
    entries.delete(document.uri);
  });
  documents.listen(connection);

  return {
    get: (uri) => load(uri).then((loaded) => (loaded && 'document' in loaded ? loaded : undefined)),
    refusal: (uri) => load(uri).then((loaded) => (loaded && 'summary' in loaded ? loaded : undefined)),
    onDidChange: (listener) => void listeners.push(listener),
    onDidClose: (listener) =>
      void documents.onDidClose(({ document }) => inBackground(connection, () => listener(document.uri))),
    useDictionaries: (source) => void (dictionaryFor = source),
    refreshAll() {
      for (const entry of entries.values()) {
        entry.surroundings = undefined;
        changed(entry, 'refresh');
      }
    },
    show(uri, shown) {
      const entry = entries.get(uri);
      if (!entry) return;
      entry.shown = { ...entry.shown, ...shown };
      changed(entry, 'refresh');
    },
    choose(uri, shortForm, sense) {
      const entry = entries.get(uri);
      if (!entry) return;
      entry.choices = new Map(entry.choices).set(shortForm, sense);
      changed(entry, 'refresh');
    },
  };
}

import { NotificationType, RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Decisions, Identifier } from './core/privacy/identifier';
import type { DictionaryChange } from './core/site/write';

export type { Decisions, Identifier, IdentifierType } from './core/privacy/identifier';
export type { Span } from './core/text/span';

export const CLINICAL_LANGUAGE = 'clinical-note';

/** What Longhand's own VS Code client sends at start-up. Other editors send nothing, and get standard LSP instead. */
export interface InitializationOptions {
  /** The client draws tags, shows refusals and follows command links in a hover. */
  readonly ownClient?: boolean;
}

/** Names a document that is open in the editor. */
export interface NoteParams {
  readonly uri: string;
}

/** Names one version of it. An edit is made only while that version is the current one. */
export interface VersionParams extends NoteParams {
  readonly version: number;
}

/** A note's analysis changed without an edit: through a setting, a dictionary or a choice. */
export const RefreshNotification = new NotificationType<NoteParams>('longhand/refresh');

/** Why a document is not analysed. */
export interface Refusal {
  /** Two or three words, for the status bar. */
  readonly summary: string;
  readonly message: string;
}

export const StatusRequest = new RequestType<NoteParams, { readonly refusal?: Refusal }, void>('longhand/status');

/** A part of a note; the whole of it if there is no range. */
export interface RangeParams extends NoteParams {
  readonly range?: Range;
}

/** The server's commands, for `workspace/executeCommand`. */
export const ServerCommand = {
  /** Takes `ApplyExpansionParams`, and gives whether the edit was made. */
  applyExpansion: 'longhand.applyExpansion',
  /** Takes `ExpandNoteParams`, and gives an `ExpandSummary`. */
  expandNote: 'longhand.expandNote',
  /** Takes `ShowParams`. */
  show: 'longhand.show',
  /** Takes `ChangeDictionaryParams`. */
  changeDictionary: 'longhand.changeDictionary',
  /** Takes `DictionaryParams`. Creates the file if there is none. */
  showDictionary: 'longhand.showDictionary',
  /** Takes `ImportListParams`, and gives an `ImportReport`. */
  importList: 'longhand.importList',
} as const;

export interface ApplyExpansionParams extends VersionParams {
  /** Where the abbreviation starts. */
  readonly offset: number;
  readonly text: string;
  /** If given, this sense informs the short form's other uses in the note. */
  readonly chosenSense?: string;
}

export interface ExpandNoteParams extends NoteParams {
  /** The selections; the whole note if there are none. */
  readonly ranges?: readonly Range[];
}

export interface ExpandSummary {
  readonly message: string;
  /** How many abbreviations were left as unsure or unknown. */
  readonly uncertain: number;
}

/** What the user has switched on or off for one note. */
export interface Shown {
  readonly tags?: boolean;
  readonly inlineExpansions?: boolean;
}

export type ShowParams = NoteParams & Shown;

export type Certainty = 'confident' | 'unsure' | 'unknown';

export interface Underline {
  readonly range: Range;
  readonly certainty: Certainty;
}

/** Empty for a document that is not clinical. */
export const UnderlinesRequest = new RequestType<RangeParams, Underline[], void>('longhand/underlines');

export const ExpandedTextRequest = new RequestType<NoteParams, string | null, void>('longhand/expandedText');

/** Where each unsure or unknown abbreviation starts. */
export const UncertainRequest = new RequestType<RangeParams, number[], void>('longhand/uncertain');

export interface ReviewItem {
  readonly range: Range;
  readonly text: string;
  /** The abbreviation, in guillemets, among the words around it. */
  readonly excerpt: string;
  readonly options: readonly { readonly text: string; readonly sense: string; readonly percent: string }[];
}

export const ReviewItemRequest = new RequestType<NoteParams & { readonly offset: number }, ReviewItem | null, void>(
  'longhand/reviewItem',
);

/** The uses of one short form in one sense. Sure and unsure uses are never counted together. */
export interface GlossaryEntry {
  readonly shortForm: string;
  /** Empty if the short form is unknown. */
  readonly sense: string;
  readonly certainty: Certainty;
  /** Of the least sure use, in words: `97%`, `55%, unsure` or `unknown`. */
  readonly confidence: string;
  readonly count: number;
  /** The first uses. */
  readonly places: readonly Range[];
}

export const GlossaryRequest = new RequestType<NoteParams, GlossaryEntry[], void>('longhand/glossary');

export type GlossaryFormat = 'markdown' | 'csv';

export const GlossaryTextRequest = new RequestType<NoteParams & { readonly format: GlossaryFormat }, string, void>(
  'longhand/glossaryText',
);

export const WORD_CLASSES = ['noun', 'verb', 'adjective', 'adverb', 'number', 'function'] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

/** A word, or a term of several words that has one tag. */
export interface Tag {
  readonly range: Range;
  readonly wordClass: WordClass;
  readonly multiWord: boolean;
  /** Set if the settings ask for labels. */
  readonly label?: string;
}

export const TagsRequest = new RequestType<RangeParams, Tag[], void>('longhand/tags');

/** Names the dictionary of the workspace folder that holds `uri`; failing that, the personal one. */
export type DictionaryParams = Partial<NoteParams>;

export type ChangeDictionaryParams = DictionaryParams & DictionaryChange;

export interface ImportListParams extends DictionaryParams {
  /** The path of a CSV or TSV file. */
  readonly list: string;
  readonly encoding?: string;
}

/** A line for each conflict and skipped row, unless the list was not in the encoding that it was read in. */
export type ImportReport = { readonly summary: string; readonly remarks: readonly string[] } | 'wrongEncoding';

/** The client's command that asks what an abbreviation means. It takes `DefineParams`. */
export const DEFINE_COMMAND = 'longhand.define';

export interface DefineParams extends NoteParams {
  readonly shortForm: string;
}

/** The name of the workspace folder whose dictionary a note uses; null if it has only the personal one. */
export const DictionaryFolderRequest = new RequestType<NoteParams, string | null, void>('longhand/dictionaryFolder');

/** Asked of the client: a file's text in the editor, if it has unsaved changes there. */
export const UnsavedTextRequest = new RequestType<NoteParams, (VersionParams & { readonly text: string }) | null, void>(
  'longhand/unsavedText',
);

/** The reader's decisions about a de-identified note, as offsets into the original. */
export interface DeidentifyParams extends NoteParams, Decisions {}

export interface Deidentified {
  /** The version of the original that this was made from. */
  readonly version: number;
  readonly text: string;
  readonly identifiers: readonly Identifier[];
}

export const DeidentifyRequest = new RequestType<DeidentifyParams, Deidentified | { readonly refusal: string }, void>(
  'longhand/deidentify',
);

import { statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { pool } from 'workerpool';
import { InputError } from '../../core/errors';
import { conlluComment } from '../../core/tagging/conllu';
import { commentOf, readConllu } from '../../host/conllu-files';
import { NOTE_EXTENSIONS, readAllDocuments, type Document } from '../../host/documents';
import { onFile } from '../../host/file-errors';
import { writeOutput } from '../../host/output';
import { packagePath } from '../../host/package';
import { listFiles, STANDARD_INPUT } from '../../host/text-files';
import type { Progress } from '../../learn/progress';
import { sampleSentences, sentenceId, type Candidate, type SampleOptions } from '../../learn/tagged-corpus/sample';
import { dictionariesRead, loadAnalysisOptions } from '../engine';
import { jobsOption, positiveInteger, readsNotes, type CommonOptions } from '../options';
import { withProgress } from '../progress';
import { seedOption } from './options';

export interface SampleCommandOptions extends CommonOptions, SampleOptions {
  readonly exclude?: readonly string[];
  readonly expand: boolean;
  readonly output?: string;
  readonly jobs: number;
}

async function readKnown(paths: readonly string[]): Promise<Set<string>> {
  const known = new Set<string>();
  for (const path of paths) {
    for await (const sentence of readConllu(path)) {
      known.add(sentenceId(sentence.words.map(({ form }) => form))).add(commentOf(sentence, 'sent_id') ?? '');
    }
  }
  return known;
}

async function* readNotes(
  paths: readonly string[],
  options: CommonOptions,
  progress: Progress,
): AsyncGenerator<Document> {
  for (const [index, path] of paths.entries()) {
    progress('preparing the notes', index / paths.length);
    yield* readAllDocuments([path], options);
  }
}

function refuseExisting(path: string): void {
  if (onFile(path, () => statSync(path, { throwIfNoEntry: false }))?.size) {
    throw new InputError(`${path}: the file exists and may hold corrections; choose another name, or remove it`);
  }
}

async function sample(inputs: readonly string[], options: SampleCommandOptions): Promise<void> {
  if (options.output) refuseExisting(options.output);
  const paths = listFiles(inputs.length > 0 ? inputs : [STANDARD_INPUT], NOTE_EXTENSIONS);
  const corpus = listFiles(options.exclude ?? [], ['conllu']);

  async function* output(): AsyncGenerator<string> {
    // A bad model or dictionary is reported here, before any thread meets it.
    await loadAnalysisOptions(options);
    const known = await readKnown(corpus);
    const threads = pool(packagePath('dist', 'sample.worker.js'), {
      maxWorkers: options.jobs,
      workerThreadOpts: { workerData: options },
    });
    const candidatesOf = async ({ text }: Document): Promise<Candidate[]> =>
      (await threads.exec('candidatesOf', [text])) as Candidate[];
    const sentences = await withProgress((progress) => {
      const notes = Readable.from(readNotes(paths, options, progress)).map(candidatesOf, {
        concurrency: 2 * options.jobs,
      });
      return sampleSentences(notes, known, options.count);
    }).finally(() => threads.terminate(true));
    if (sentences.length < options.count)
      console.error(`Sentences asked for: ${options.count}. New ones in the notes: ${sentences.length}.`);
    if (sentences.length > 0)
      console.error('De-identification misses some identifiers: read the sample before you share it.');
    for (const { note, conllu } of sentences) yield conlluComment('newdoc id', `note-${note}`) + conllu;
  }

  await writeOutput(output(), options.output, [...paths, ...corpus, ...dictionariesRead(options)]);
}

export const sampleCommand = readsNotes(new Command('sample'))
  .description('draw sentences from notes: prepared, de-identified and tagged as CoNLL-U, for a linguist to correct')
  .option('-n, --count <sentences>', 'how many to draw', positiveInteger, 100)
  .option('--least-confident', 'take those that the tagger is least sure of, in place of random ones')
  .option('--exclude <corpus...>', 'skip the sentences that these CoNLL-U files or folders already have')
  .option('--min-words <n>', 'skip shorter sentences', positiveInteger, 2)
  .option('--no-expand', 'keep abbreviations as they are written, to teach the tagger your shorthand')
  .option('-o, --output <file>', 'a new file to write (default: standard output)')
  .addOption(seedOption())
  .addOption(jobsOption(availableParallelism()))
  .action(sample);

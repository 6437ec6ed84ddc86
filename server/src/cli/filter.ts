import { Readable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { pool, type Pool } from 'workerpool';
import { InputError } from '../core/errors';
import { faultOf, listInputs, readEntries, type Entry } from '../host/documents';
import { readSharedParts } from '../host/model-folder';
import { writeOutput } from '../host/output';
import { packagePath } from '../host/package';
import { dictionariesRead, loadAnalysisOptions } from './engine';
import { startReport, type Report } from './filter-report';
import type { FilterOptions } from './options';
import { renderBatch, type Batch, type Filter, type Rendered } from './render';

/** Small files go to a thread together, up to about this many characters. */
const BATCH_LENGTH = 50_000;
/** With one batch waiting for each thread, none idles and memory stays flat. */
const BATCHES_PER_JOB = 2;

/** Entries to render, or the output of a file that the filter reads itself. */
type Work = Entry[] | AsyncIterable<string>;

async function* readWork(
  inputs: readonly (string | InputError)[],
  ownOutput: (path: string) => AsyncIterable<string> | undefined,
  entriesOf: (path: string) => AsyncIterable<Entry[]>,
): AsyncGenerator<Work> {
  let waiting: Entry[] = [];
  let length = 0;
  for (const input of inputs) {
    const own = input instanceof InputError ? undefined : ownOutput(input);
    if (own) {
      if (waiting.length > 0) yield waiting.splice(0);
      yield own;
      continue;
    }
    for await (const entries of input instanceof InputError ? [[faultOf(input)]] : entriesOf(input)) {
      waiting = waiting.concat(entries);
      length += entries.reduce((sum, { content }) => sum + content.length, 0);
      // Rows never wait for more, so a program that sends one line and awaits its answer gets it.
      if (length < BATCH_LENGTH && entries[0].kind === 'text') continue;
      yield waiting;
      [waiting, length] = [[], 0];
    }
  }
  if (waiting.length > 0) yield waiting;
}

function startThreads(name: string, options: FilterOptions): Pool {
  // With every core at work, a job would only wait for the threads that help it collect, and compiling is no longer
  // free: each job compiles the engine for itself, and inlining less saves a third of that work at no cost in speed.
  setFlagsFromString('--no-parallel-scavenge --max-inlined-bytecode-size-cumulative=300');
  return pool(packagePath('dist', 'filter.worker.js'), {
    workerType: 'thread',
    maxWorkers: options.jobs,
    workerThreadOpts: { workerData: { name, options, parts: readSharedParts(options.model) } },
  });
}

async function* outputOf(
  results: AsyncIterable<Rendered | AsyncIterable<string>>,
  report: Report,
): AsyncGenerator<string | Uint8Array> {
  for await (const result of results) {
    if ('output' in result) {
      report.add(result);
      yield* result.output;
      continue;
    }
    try {
      yield* result;
      report.add({ documents: 1, faults: [] });
    } catch (error) {
      report.add({ documents: 0, faults: [faultOf(error).content] });
    }
  }
  report.finish();
}

/** Writes each document's output, in order. A bad document is reported, and the rest go on. */
export async function runFilter<Options extends FilterOptions>(
  filter: Filter<Options>,
  paths: readonly string[],
  options: Options,
): Promise<void> {
  // By default a heap grows to four times what is live before it is collected.
  setFlagsFromString('--heap-growing-percent=100');
  const inputs = listInputs(paths);
  const files = inputs.filter((input) => typeof input === 'string');
  const analysisOptions = await loadAnalysisOptions(options);
  const threads = options.jobs > 1 ? startThreads(filter.name, options) : undefined;
  const report = startReport(files, options);
  // A folder's notes get their headings however many it holds.
  const isOnlyFile = inputs.length === 1 && (paths.length === 0 || paths[0] === inputs[0]);
  let { format } = options;

  async function render(work: Work): Promise<Rendered | AsyncIterable<string>> {
    if (!Array.isArray(work)) return work;
    const first = work.find(({ kind }) => kind !== 'fault');
    if (first) format ??= first.kind === 'row' ? 'jsonl' : 'text';
    const batch: Batch = { entries: work, isOnlyFile, format: format ?? 'text' };
    return threads ? threads.exec('render', [batch]) : renderBatch(filter, batch, analysisOptions, options);
  }

  async function* results(): AsyncGenerator<Rendered | AsyncIterable<string>> {
    const work = readWork(
      inputs,
      (path) => filter.renderFile?.(path, isOnlyFile, analysisOptions, options),
      (path) => readEntries(path, options, report.onRead),
    );
    yield* Readable.from(work).map(render, { concurrency: threads ? BATCHES_PER_JOB * options.jobs : 1 });
  }

  try {
    await writeOutput(outputOf(results(), report), options.output, [...files, ...dictionariesRead(options)]);
  } finally {
    report.stop();
    await threads?.terminate(true);
  }
}

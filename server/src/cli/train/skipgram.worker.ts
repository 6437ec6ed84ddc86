import { readFileSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { packagePath } from '../../host/package';
import { runSkipGram, type SkipGramJob } from '../../learn/embeddings/skipgram';

const { job, thread } = workerData as { job: SkipGramJob; thread: number };
runSkipGram(job, new WebAssembly.Module(readFileSync(packagePath('dist', 'skipgram.wasm'))), thread);

// The yardstick for start-up: wink-nlp starts, tags standard input and says so.
import { readFileSync } from 'node:fs';
import { tagWithWink } from './wink';

console.log(tagWithWink(readFileSync(0, 'utf8')));

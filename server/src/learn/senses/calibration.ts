import { logSoftmax } from '../../core/abbreviations/classifier';
import {
  EVIDENCE,
  EVIDENCE_NAMES,
  giveContextEvidence,
  giveFixedEvidence,
  type Witness,
} from '../../core/abbreviations/evidence';
import { isLiteral, type Form } from '../../core/abbreviations/inventory';
import { settle } from '../../core/abbreviations/settle';
import { EMPTY_DICTIONARY } from '../../core/dictionary';
import type { Model } from '../../core/model/model';
import { segment } from '../../core/text/segment';
import { overlaps } from '../../core/text/span';
import { wordingKey } from '../wording';
import type { Mark, MarkedNote } from './marked-notes';
import { areSynonyms } from './mining';

/** One mention: a row of evidence for each sense and an empty one for "none of these", and which row is right. */
interface Case {
  readonly rows: readonly (readonly [evidence: number, amount: number])[][];
  readonly right: number;
  readonly weight: number;
}

const STEPS = 400;
const RATE = 0.3;
/** How strongly a weight is held to its starting value, in cases. */
const ANCHOR = 1;
/** A note's rougher copies count for less than the note. */
const COPY_WEIGHT = 0.25;
const FRAGMENT_REACH = 32;

export const startingCalibration = (): Float32Array => Float32Array.from(Object.values(EVIDENCE));

function rightSense({ senses }: Form, mark: Mark | undefined): number {
  const wordingsOf = ({ expansion, wordings }: Form['senses'][number]): string[] => [expansion, ...wordings];
  const searches = mark
    ? [
        (wording: string) => wordingKey(wording) === wordingKey(mark.sense),
        (wording: string) => areSynonyms(wording, mark.sense),
      ].map((test) => senses.findIndex((sense) => !isLiteral(sense) && wordingsOf(sense).some(test)))
    : [senses.findIndex(isLiteral)];
  return searches.find((index) => index >= 0) ?? senses.length;
}

function casesIn(model: Model, { text, marks }: MarkedNote, weight: number): Case[] {
  const passage = segment(text);
  const knowledge = {
    model,
    dictionary: EMPTY_DICTIONARY,
    choices: new Map(),
    defined: new Map(),
    ranker: 'context' as const,
  };
  return settle(passage, knowledge).flatMap(({ mention, reading }) => {
    const { form } = mention;
    const mark = marks.find((other) => overlaps(other, mention));
    // A mark that is cut otherwise, such as the whole of `mg/kg`, does not say what this part means.
    if (!form || (mark && (mark.start !== mention.start || Math.abs(mark.end - mention.end) > 1))) return [];
    const rows = Array.from({ length: form.senses.length + 1 }, (): [number, number][] => []);
    const witness: Witness = (sense, evidence, amount) => rows[sense].push([evidence, amount]);
    giveFixedEvidence(model, passage.tokens, mention, form, witness);
    if (reading) giveContextEvidence(model, reading, mention, form, witness);
    return { rows, right: rightSense(form, mark), weight };
  });
}

/** The note as people also type or quote it: all in one case, and in fragments. */
function roughCopies({ text, marks }: MarkedNote): MarkedNote[] {
  const fragments = [...text.matchAll(new RegExp(`\\S[^]{0,${2 * FRAGMENT_REACH}}(?!\\S)`, 'g'))].map(
    ({ 0: piece, index }) => ({
      text: piece,
      marks: marks
        .map((mark) => ({ ...mark, start: mark.start - index, end: mark.end - index }))
        .filter((mark) => mark.end > 0 && mark.start < piece.length),
    }),
  );
  const recased = [
    text.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
    text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
  ];
  return [...recased.map((copy) => ({ text: copy, marks })), ...fragments];
}

/** The weights under which the right senses are likeliest: a conditional logit, fitted by AdaGrad. */
function fitWeights(cases: readonly Case[]): Float32Array {
  const start = startingCalibration();
  const weights = start.slice();
  const squares = new Float64Array(EVIDENCE_NAMES.length).fill(1e-9);
  for (let step = 0; step < STEPS; step++) {
    const gradient = Float64Array.from(weights, (weight, i) => ANCHOR * (start[i] - weight));
    for (const { rows, right, weight } of cases) {
      const scores = rows.map((row) => row.reduce((sum, [evidence, amount]) => sum + weights[evidence] * amount, 0));
      logSoftmax(scores).forEach((logProbability, i) => {
        const error = weight * (Number(i === right) - Math.exp(logProbability));
        for (const [evidence, amount] of rows[i]) gradient[evidence] += error * amount;
      });
    }
    gradient.forEach((slope, i) => {
      squares[i] += slope * slope;
      weights[i] += (RATE * slope) / Math.sqrt(squares[i]);
    });
  }
  return weights;
}

/** Fits the weights of the evidence on notes that the classifiers have never seen. */
export function calibrate(model: Model, notes: readonly MarkedNote[]): Float32Array {
  return fitWeights(
    notes.flatMap((note) => [
      ...casesIn(model, note, 1),
      ...roughCopies(note).flatMap((copy) => casesIn(model, copy, COPY_WEIGHT)),
    ]),
  );
}

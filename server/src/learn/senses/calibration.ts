import { logSoftmax } from '../../core/abbreviations/classifier';
import {
  EVIDENCE,
  EVIDENCE_INDEX,
  EVIDENCE_NAMES,
  giveContextEvidence,
  giveSpellingEvidence,
  giveUnitEvidence,
  type Witness,
} from '../../core/abbreviations/evidence';
import { isLiteral, type Form } from '../../core/abbreviations/inventory';
import type { Mention } from '../../core/abbreviations/mention';
import { settle, type Ranked } from '../../core/abbreviations/settle';
import { EMPTY_DICTIONARY } from '../../core/dictionary';
import type { Model } from '../../core/model/model';
import { segment } from '../../core/text/segment';
import { overlaps } from '../../core/text/span';
import type { Token } from '../../core/text/tokens';
import { wordingKey } from '../wording';
import type { Mark, MarkedNote } from './marked-notes';
import { areSynonyms } from './mining';

/** One mention: a row of evidence for each sense and an empty one for "none of these", and which row is right. */
interface Case {
  readonly rows: readonly (readonly [evidence: number, amount: number])[][];
  readonly right: number;
  readonly weight: number;
}

const STEPS = 250;
const RATE = 0.5;
/** How strongly a weight is held to its starting value, in cases. */
const ANCHOR = 1;
/** A note's rougher copies count for less than the note. */
const COPY_WEIGHT = 0.25;
const FRAGMENT_REACH = 32;
/**
 * How often initials are assumed to have a sense that no card has. The marked notes understate this, as their writer
 * knew no more senses than the cards' did. So each use is also put in another note's context, as "none of these".
 * The commoner the known sense, the smaller a share is left for an unknown one.
 */
const unknownSenseShare = ({ noteCount }: Form): number => 0.05 / Math.sqrt(1 + noteCount / 4);
/** A stranger is the context of the use this many before. */
const STRANGER_DISTANCE = 211;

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

function evidenceRows(
  model: Model,
  tokens: readonly Token[],
  mention: Mention,
  form: Form,
  place: Pick<Ranked, 'mention' | 'reading'>,
): Case['rows'] {
  const rows = Array.from({ length: form.senses.length + 1 }, (): [number, number][] => []);
  const witness: Witness = (sense, evidence, amount) => rows[sense].push([evidence, amount]);
  giveSpellingEvidence(model, mention, form, witness);
  giveUnitEvidence(tokens, mention, form, witness);
  if (place.reading && form.needsContext) giveContextEvidence(model, place.reading, place.mention, form, witness);
  return rows;
}

function casesIn(model: Model, { text, marks }: MarkedNote, weight: number, strangers: Ranked[]): Case[] {
  const passage = segment(text);
  const knowledge = {
    model,
    dictionary: EMPTY_DICTIONARY,
    choices: new Map(),
    defined: new Map(),
  };
  return settle(passage, knowledge).flatMap((ranked) => {
    const { mention } = ranked;
    const { form } = mention;
    const mark = marks.find((other) => overlaps(other, mention));
    // A mark that is cut otherwise, such as the whole of `mg/kg`, does not say what this part means.
    if (!form || (mark && (mark.start !== mention.start || Math.abs(mark.end - mention.end) > 1))) return [];
    const real = {
      rows: evidenceRows(model, passage.tokens, mention, form, ranked),
      right: rightSense(form, mark),
      weight,
    };
    if (!mark || !ranked.reading || !/^[A-Z][A-Z&]+$/.test(form.senses[real.right]?.spellings[0] ?? '')) return real;
    const stranger = strangers[strangers.push(ranked) - 1 - STRANGER_DISTANCE];
    if (!stranger) return real;
    const rows = evidenceRows(model, passage.tokens, mention, form, stranger);
    return [real, { rows, right: form.senses.length, weight: weight * unknownSenseShare(form) }];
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
    // The marked notes seldom use a sense twice, or an obscure short form, so they cannot say what those are worth.
    gradient[EVIDENCE_INDEX.spelledOut] = gradient[EVIDENCE_INDEX.soleRating] = 0;
    gradient.forEach((slope, i) => {
      squares[i] += slope * slope;
      weights[i] += (RATE * slope) / Math.sqrt(squares[i]);
    });
  }
  return weights;
}

/** Fits the weights of the evidence on notes that the classifiers have never seen. */
export function calibrate(model: Model, notes: readonly MarkedNote[]): Float32Array {
  const strangers: Ranked[] = [];
  const whole = notes.flatMap((note) => casesIn(model, note, 1, strangers));
  const copies = notes.flatMap(roughCopies).flatMap((copy) => casesIn(model, copy, COPY_WEIGHT, strangers));
  return fitWeights([...whole, ...copies]);
}

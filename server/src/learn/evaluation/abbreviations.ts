import type { Abbreviation } from '../../core/abbreviations/abbreviation';
import type { Span } from '../../core/text/span';
import { wordingKey } from '../wording';
import type { Label, LabelledNote } from './labels';

/** The three kinds of error in Liu et al. (2015). */
type Miss = 'senseMissing' | 'rankedWrong' | 'notRecognised';

/** Labels and found abbreviations that overlap, judged together, so that how `mg/kg` is cut makes no difference. */
export interface Judgement {
  readonly labels: readonly Label[];
  readonly found: readonly Abbreviation[];
  readonly partial: boolean;
  readonly confident: boolean;
  /** The first rank, from 0, at which the expansions are right; Infinity if at none. */
  readonly rank: number;
  readonly miss: Miss | undefined;
  /** The labelled short forms, in lower case, each with its first accepted wording. */
  readonly senses: readonly string[];
}

interface Cluster extends Span {
  end: number;
  readonly labels: Label[];
  readonly found: Abbreviation[];
}

function clustersOf(labels: readonly Label[], found: readonly Abbreviation[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const span of [...labels, ...found].sort((a, b) => a.start - b.start)) {
    if (span.start >= (clusters.at(-1)?.end ?? 0))
      clusters.push({ start: span.start, end: span.end, labels: [], found: [] });
    const cluster = clusters[clusters.length - 1];
    cluster.end = Math.max(cluster.end, span.end);
    if ('accept' in span) cluster.labels.push(span);
    else cluster.found.push(span);
  }
  return clusters;
}

function spell<T extends Span>(
  text: string,
  cluster: Cluster,
  spans: readonly T[],
  spelling: (span: T) => string,
): string {
  const between = (index: number): string =>
    wordingKey(text.slice(spans[index - 1]?.end ?? cluster.start, spans[index]?.start ?? cluster.end));
  return spans.map((span, index) => between(index) + spelling(span)).join('') + between(spans.length);
}

function firstRightRank(text: string, cluster: Cluster): number {
  const accepted = spell(text, cluster, cluster.labels, ({ optional, accept }) =>
    optional ? '.*' : `(?:${accept.map(wordingKey).join('|')})`,
  );
  const pattern = new RegExp(`^${accepted}$`);
  const depth = Math.max(0, ...cluster.found.map(({ expansions }) => expansions.length));
  for (let rank = 0; rank < depth; rank++) {
    const given = spell(text, cluster, cluster.found, ({ expansions }) =>
      wordingKey((expansions[rank] ?? expansions[0]).text.replace(/\([^()]*\)/g, '')),
    );
    if (pattern.test(given)) return rank;
  }
  return Infinity;
}

export function judge(
  { text, abbreviations: labels, partial = false }: LabelledNote,
  abbreviations: readonly Abbreviation[],
): Judgement[] {
  const unknown = abbreviations.filter(({ expansions }) => expansions.length === 0);
  const expanded = abbreviations.filter(({ expansions }) => expansions.length > 0);
  return clustersOf(labels, expanded).map((cluster) => {
    const { found } = cluster;
    const rank = firstRightRank(text, cluster);
    const isRecognised =
      found.length > 0 || unknown.some(({ start, end }) => start < cluster.end && cluster.start < end);
    return {
      ...{ labels: cluster.labels, found, partial, rank },
      confident: found.length > 0 && found.every((abbreviation) => abbreviation.confident),
      miss: rank === 0 ? undefined : rank < Infinity ? 'rankedWrong' : isRecognised ? 'senseMissing' : 'notRecognised',
      senses: cluster.labels.flatMap(({ start, end, accept, optional }) =>
        optional ? [] : `${text.slice(start, end).toLowerCase()}=${accept[0]}`,
      ),
    };
  });
}

/** Percentages; null where there is nothing to divide by. */
export type Figures = Record<
  'accuracy' | 'top3' | 'perSense' | 'precision' | 'confidentShare' | 'confidentAccuracy' | Miss | 'calibrationError',
  number | null
> & { labels: number };

const percent = (part: number, whole: number): number | null => (whole > 0 ? (100 * part) / whole : null);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return [...groups.values()];
}

/** The mean gap between the stated probability and the share that is right, over ten bands of probability. */
function calibrationError(judgements: readonly Judgement[]): number | null {
  const stated = judgements
    .filter(
      ({ found, senses, labels, partial }) =>
        found.length === 1 && (senses.length > 0 || (labels.length === 0 && !partial)),
    )
    .map(({ found, rank }) => ({ probability: found[0].expansions[0].probability, right: Number(rank === 0) }));
  const bands = groupsOf(stated, ({ probability }) => Math.min(9, Math.floor(probability * 10)));
  return percent(
    sum(bands.map((band) => Math.abs(sum(band.map(({ probability, right }) => probability - right))))),
    stated.length,
  );
}

export function figuresOf(judgements: readonly Judgement[]): Figures {
  const scored = judgements.flatMap((judgement) => judgement.senses.map((sense) => ({ ...judgement, sense })));
  const count = (test: (judgement: Judgement) => boolean): number => scored.filter(test).length;
  const share = (test: (judgement: Judgement) => boolean): number | null => percent(count(test), scored.length);
  const complete = judgements.filter(({ partial }) => !partial);
  const spurious = complete.filter(({ labels }) => labels.length === 0);
  const spans = (among: readonly Judgement[]): number => sum(among.map(({ found }) => found.length));
  const bySense = groupsOf(scored, ({ sense }) => sense).map(
    (uses) => uses.filter(({ rank }) => rank === 0).length / uses.length,
  );
  return {
    labels: scored.length,
    accuracy: share(({ rank }) => rank === 0),
    top3: share(({ rank }) => rank < 3),
    perSense: percent(sum(bySense), bySense.length),
    precision: percent(spans(complete) - spans(spurious), spans(complete)),
    confidentShare: share(({ confident }) => confident),
    confidentAccuracy: percent(
      count(({ confident, rank }) => confident && rank === 0),
      count(({ confident }) => confident) + spurious.filter(({ confident }) => confident).length,
    ),
    senseMissing: share(({ miss }) => miss === 'senseMissing'),
    rankedWrong: share(({ miss }) => miss === 'rankedWrong'),
    notRecognised: share(({ miss }) => miss === 'notRecognised'),
    calibrationError: calibrationError(judgements),
  };
}

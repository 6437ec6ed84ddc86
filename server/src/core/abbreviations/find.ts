import type { Model } from '../model/model';
import type { Segmented } from '../text/segment';
import { wordOf } from '../text/words';
import type { Abbreviation, Expansion } from './abbreviation';
import { decidingWords } from './deciding-words';
import { inflectionOf } from './grammar';
import { inventoryOf, isLiteral } from './inventory';
import type { Ranked } from './settle';
import { looksAbbreviated } from './unknown';

/** If all the senses together are less likely than this, naming one would be a guess. */
const LEAST_TOTAL = 0.1;

function toAbbreviation(
  { text, tokens }: Segmented,
  model: Model,
  ranked: Ranked,
  explain: () => string[],
): Abbreviation | undefined {
  const { mention, candidates, definition, settled } = ranked;
  const { start, end, shortForm } = mention;
  const inventory = inventoryOf(model);
  const expansions: Expansion[] = [];
  let total = 0;
  let asWord = 0;
  for (const { sense, probability } of candidates) {
    if (isLiteral(sense)) {
      asWord += probability;
    } else {
      total += probability;
      const inflection = inflectionOf(tokens, mention, sense);
      const wording = inflection === 'none' ? sense.expansion : inventory.wordingOf(sense, inflection).text;
      expansions.push({ text: wording, sense: sense.expansion, probability, kind: sense.kind, source: sense.source });
    }
  }
  if (asWord > total) return undefined;
  if (total < LEAST_TOTAL) {
    if (!looksAbbreviated(wordOf(shortForm), inventory)) return undefined;
    expansions.length = 0;
  }
  const defining = definition !== undefined;
  return {
    start,
    end,
    text: text.slice(start, end),
    shortForm,
    expansions,
    confident: settled && !defining,
    defining,
    decidingWords: explain,
  };
}

/**
 * A passage's abbreviations, in order, each with its ranked expansions. They hold on to no ranking, but ask for it again
 * when they are to explain themselves.
 */
export function findAbbreviations(passage: Segmented, model: Model, ranking: () => readonly Ranked[]): Abbreviation[] {
  const abbreviations: Abbreviation[] = [];
  for (const [index, ranked] of ranking().entries()) {
    const abbreviation = toAbbreviation(passage, model, ranked, () => decidingWords(model, ranking()[index]));
    if (abbreviation) abbreviations.push(abbreviation);
  }
  return abbreviations;
}

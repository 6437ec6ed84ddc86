import type { Segmented } from '../text/segment';
import { wordOf } from '../text/words';
import type { Abbreviation, Expansion } from './abbreviation';
import { decidingWords } from './deciding-words';
import { inventoryOf, isLiteral } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { inflectionOf, settle, type Ranked } from './settle';
import { looksAbbreviated } from './unknown';

/** If all the senses together are less likely than this, naming one would be a guess. */
const LEAST_TOTAL = 0.1;

function toAbbreviation(
  { text, tokens }: Segmented,
  { model }: NoteKnowledge,
  ranked: Ranked,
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
    decidingWords: () => decidingWords(model, ranked),
  };
}

/** A passage's abbreviations, in order, each with its ranked expansions. */
export function findAbbreviations(passage: Segmented, knowledge: NoteKnowledge): Abbreviation[] {
  return settle(passage, knowledge).flatMap((ranked) => toAbbreviation(passage, knowledge, ranked) ?? []);
}

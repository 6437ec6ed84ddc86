import type { Segmented } from '../text/segment';
import { firstEndingAfter } from '../text/span';
import type { Token } from '../text/tokens';
import { ownSense, type Candidate } from './candidate';
import { contextVocabularyOf } from './context';
import { findDefinitions, type Definition } from './definitions';
import type { Inflection } from './inflection';
import { inventoryOf, isLiteral, type Sense } from './inventory';
import type { NoteKnowledge } from './knowledge';
import type { Mention } from './mention';
import { findMentions } from './mentions';
import { unitIsPlural } from './patterns/units';
import { CONFIDENT, rank } from './rank';
import { readPassage, type Reading, type Substitution } from './reading';

export interface Ranked {
  readonly mention: Mention;
  readonly definition: Definition | undefined;
  candidates: readonly Candidate[];
  settled: boolean;
  /** The reading that the candidates were ranked in, if they depend on one. */
  reading: Reading | undefined;
}

/** A settled abbreviation rarely sets off a longer chain than this. */
const MAX_ROUNDS = 8;

export function inflectionOf(tokens: readonly Token[], mention: Mention, sense: Sense): Inflection {
  if (sense.source === 'pattern') return 'none';
  return sense.kind === 'unit' && mention.inflection === 'none' && unitIsPlural(tokens, mention.first)
    ? 'plural'
    : mention.inflection;
}

function substitutionsFor({ tokens }: Segmented, { model }: NoteKnowledge, ranked: readonly Ranked[]): Substitution[] {
  const inventory = inventoryOf(model);
  const substitutions: Substitution[] = [];
  for (const { mention, definition, candidates, settled } of ranked) {
    if (!settled || mention.first <= (substitutions.at(-1)?.last ?? -1)) continue;
    const { sense } = candidates[0];
    if (definition) {
      // "room air (RA)" and "RA (room air)" both read as "room air".
      const isInAside = definition.start > definition.aside.start;
      const first = isInAside ? firstEndingAfter(tokens, definition.aside.start) : mention.first;
      const last = firstEndingAfter(tokens, definition.aside.end - 1);
      substitutions.push({ first, last, ids: isInAside ? [] : inventory.idsOf(sense.expansion) });
    } else if (!isLiteral(sense) && sense.kind !== 'unit') {
      const { ids } = inventory.wordingOf(sense, inflectionOf(tokens, mention, sense));
      substitutions.push({ first: mention.first, last: mention.last, ids });
    }
  }
  return substitutions;
}

const isSure = (candidates: readonly Candidate[]): boolean =>
  candidates.length > 0 && candidates[0].probability >= CONFIDENT && candidates[0].sense.source !== 'mined';

/** Ranks a passage's mentions in rounds. Those that are sure settle, and the rest are ranked again in their light. */
export function settle(passage: Segmented, knowledge: NoteKnowledge): Ranked[] {
  const definitions = new Map(
    (knowledge.defined.size > 0 ? findDefinitions(passage.text) : []).map((found) => [found.start, found]),
  );
  const ranked = findMentions(passage, knowledge).map((mention): Ranked => {
    const definition = definitions.get(mention.start);
    const candidates = definition ? [{ sense: ownSense(definition.longForm, 'note'), probability: 1 }] : [];
    return { mention, definition, candidates, settled: definition !== undefined, reading: undefined };
  });

  function rankRound(open: readonly Ranked[]): boolean {
    let reading: Reading | undefined;
    for (const entry of open) {
      entry.candidates = rank(knowledge, passage.tokens, entry.mention, () => {
        reading ??= readPassage(
          passage,
          contextVocabularyOf(knowledge.model),
          substitutionsFor(passage, knowledge, ranked),
        );
        return (entry.reading = reading);
      });
    }
    const sure = open.filter((entry) => isSure(entry.candidates));
    for (const entry of sure) entry.settled = true;
    return sure.some(({ candidates: [{ sense }] }) => !isLiteral(sense) && sense.kind !== 'unit');
  }

  rankRound(ranked.filter(({ settled, mention }) => !settled && !mention.form?.needsContext));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (
      !rankRound(ranked.filter(({ settled, mention, reading }) => !settled && (mention.form?.needsContext || reading)))
    )
      break;
  }
  return ranked;
}

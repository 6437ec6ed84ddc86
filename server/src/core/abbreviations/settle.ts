import type { Segmented } from '../text/segment';
import { firstEndingAfter } from '../text/span';
import type { Token } from '../text/tokens';
import { ownSense, type Candidate } from './candidate';
import { contextVocabularyOf } from './context';
import { findDefinitions, type Definition } from './definitions';
import { inflectionOf } from './grammar';
import { inventoryOf, isLiteral, type Sense } from './inventory';
import type { NoteKnowledge } from './knowledge';
import type { Mention } from './mention';
import { findMentions } from './mentions';
import { spelledOutBefore } from './spelled-out';
import { isTooRisky } from './too-risky';
import { LIKELY } from './patterns/cursor';
import { CONFIDENT, rank } from './rank';
import { passageReader, type Reading, type Substitution } from './reading';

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

/** A unit is read as it is written, since by default it stays so. */
const isSubstituted = (sense: Sense): boolean => !isLiteral(sense) && sense.kind !== 'unit';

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
    } else if (isSubstituted(sense)) {
      const { ids } = inventory.wordingOf(sense, inflectionOf(tokens, mention, sense));
      substitutions.push({ first: mention.first, last: mention.last, ids });
    }
  }
  return substitutions;
}

const isSure = ({ candidates: [best] }: Ranked): boolean =>
  best?.probability >= CONFIDENT && best.sense.source !== 'mined';

/** The model's probability leaves these risks out, and would overstate how sure we are. */
function withRisk(tokens: readonly Token[], mention: Mention, candidates: Candidate[]): Candidate[] {
  const [best] = candidates;
  if (best?.probability >= CONFIDENT && isTooRisky(tokens, mention, best.sense)) best.probability = LIKELY;
  return candidates;
}

/** Ranks a passage's mentions in rounds. Those that are sure settle, and the rest are ranked again in their light. */
export function settle(passage: Segmented, knowledge: NoteKnowledge): Ranked[] {
  const found = knowledge.defined.size > 0 ? findDefinitions(passage.text) : [];
  const definitions = new Map(found.map((definition) => [definition.start, definition]));
  const ranked = findMentions(passage, knowledge).map((mention): Ranked => {
    const definition = definitions.get(mention.start) ?? spelledOutBefore(passage, knowledge, mention);
    const candidates = definition ? [{ sense: ownSense(definition.longForm, 'note'), probability: 1 }] : [];
    return { mention, definition, candidates, settled: definition !== undefined, reading: undefined };
  });

  let reader: ReturnType<typeof passageReader> | undefined;
  let current: Reading | undefined;
  function read(): Reading {
    reader ??= passageReader(passage, contextVocabularyOf(knowledge.model));
    return (current ??= reader(substitutionsFor(passage, knowledge, ranked)));
  }

  /** Says whether the passage now reads otherwise. */
  function rankRound(isDue: (entry: Ranked) => unknown): boolean {
    const open = ranked.filter((entry) => !entry.settled && isDue(entry));
    const { tokens } = passage;
    for (const entry of open) {
      const candidates = rank(knowledge, tokens, entry.mention, () => (entry.reading = read()));
      entry.candidates = withRisk(tokens, entry.mention, candidates);
    }
    const sure = open.filter(isSure);
    for (const entry of sure) entry.settled = true;
    const hasChanged = sure.some(({ candidates: [{ sense }] }) => isSubstituted(sense));
    if (hasChanged) current = undefined;
    return hasChanged;
  }

  // The easy ones go first, so that the hard ones are read among spelled-out neighbours.
  rankRound(({ mention: { form } }) => !form?.needsContext);
  rankRound(({ mention: { form } }) => form?.needsContext && !form.classifier);
  const isOutOfDate = ({ mention, reading }: Ranked): unknown =>
    reading ? reading !== current : mention.form?.needsContext;
  for (let round = 0; round < MAX_ROUNDS; round++) if (!rankRound(isOutOfDate)) break;
  return ranked;
}

import { shortFormKey } from '../model/senses';
import { Gap, type Token } from '../text/tokens';
import { Shape, wordOf } from '../text/words';
import type { Inflection } from './inflection';
import type { Form, Inventory } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode, isShouted } from './letter-case';
import type { Cursor, RuleMatch } from './mention';
import type { Site } from './site-senses';

/** What finding mentions needs throughout one passage. */
export interface Search {
  readonly knowledge: NoteKnowledge;
  readonly inventory: Inventory;
  readonly site: Site;
  readonly passageMode: CaseMode;
}

/** A mention at a cursor. What is left out is as the one token there has it. */
export interface Found {
  readonly last?: number;
  readonly end?: number;
  readonly shortForm?: string;
  readonly inflection?: Inflection;
  readonly form?: Form;
  readonly readings?: RuleMatch['readings'];
}

export function modeAt({ tokens, at, sentence }: Cursor, { passageMode }: Search): CaseMode {
  if (passageMode !== CaseMode.Mixed || tokens[at].word.shape !== Shape.Upper) return passageMode;
  return isShouted(tokens, at, sentence.first, sentence.limit) ? CaseMode.AllCapitals : CaseMode.Mixed;
}

export function spellingOf(tokens: readonly Token[], first: number, last: number): string {
  let spelling = tokens[first].word.text;
  for (let i = first + 1; i <= last; i++) spelling += (tokens[i].gap === Gap.None ? '' : ' ') + tokens[i].word.text;
  return spelling;
}

/** Whether the note or its reader gives this short form a sense of their own. */
export function isUserDefined(shortForm: string, { site, knowledge, inventory }: Search): boolean {
  if (knowledge.defined.has(shortForm) || knowledge.choices.has(shortForm)) return true;
  const entries = site.senses.size > 0 ? site.senses.get(shortFormKey(shortForm)) : undefined;
  // A site's entry for `OR` says nothing about the word "or".
  const covers = (entry: { shortForm: string }): boolean =>
    entry.shortForm === shortForm || !inventory.matchWord(wordOf(shortForm))?.isPlainWord;
  return entries?.some(covers) ?? false;
}

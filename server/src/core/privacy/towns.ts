import { Fact } from '../model/names';
import { Shape } from '../text/words';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { isDistinctive } from './institutions';
import { COMMON_NAME, Cue, cuesOf, Likeness } from './lexicon';
import { nameEnd } from './name-parts';
import { findingOf, follows, isAbbreviation, isHyphen, isLabel, isPossessive, type Note } from './note';

const MAX_WORDS = 4;

interface Listed {
  readonly last: number;
  readonly facts: number;
  readonly cues: number;
}

/** The longest listed place or institution that starts at a token. */
function listedAt(note: Note, first: number): Listed | undefined {
  let { key, facts, cues } = note.entry(first);
  let found: Listed | undefined;
  for (let last = first; ;) {
    if (facts & (Fact.Town | Fact.Region) || cues & (Cue.Town | Cue.Institution)) found = { last, facts, cues };
    if (!(facts & Fact.OpensPlace) && !(cues & Cue.OpensPhrase)) return found;
    last += isHyphen(note, last + 1) || (note.lower(last + 1) === '.' && key.length < 3) ? 2 : 1;
    if (!note.entry(last).key || !follows(note, last)) return found;
    key = `${key} ${note.entry(last).key}`;
    [facts, cues] = [note.names(key), cuesOf(key)];
  }
}

/** The last token of the state after a town, or -1. */
function stateEnd(note: Note, last: number): number {
  const hasComma = note.lower(last + 1) === ',';
  const next = last + (hasComma ? 2 : 1);
  if (!follows(note, next)) return -1;
  const listed = listedAt(note, next);
  if (listed && listed.facts & Fact.Region) return listed.last;
  if (!(note.entry(next).cues & Cue.StateCode) || isLabel(note, next)) return -1;
  if (/^\d{5}$/.test(note.lower(next + 1))) return next;
  const isWord = /^(?:in|or|me|hi|ok|oh|id|md|pa|ms|mi|ct|ca|la|co|sc|nc|nd|ga|pr|ar|al|de|ne|mo|vt|va|ut|sd|ma)$/.test(
    note.lower(next),
  );
  return (note.shape(next) === Shape.Upper && note.usesCase && hasComma) || !isWord ? next : -1;
}

const DWELLING =
  /^(?:live[sd]?|living|resides?|residing|resident|moved?|moving|relocated|born|raised|grew|native|based|located|hometown|originally|travell?ed|travell?ing|trip|flew|drove|vacation|holiday|visiting|staying|stays|home|works?|worked|employed|address|town|city|village)$/;
const PREPOSITION = /^(?:in|at|from|near|to|of|outside|around|@)$/;

const enum Setting {
  None,
  /** After "in", "at" or "from" */
  Placed,
  /** After "lives in" and the like */
  Dwelling,
}

function settingOf(note: Note, first: number): Setting {
  if (note.lower(first - 1) === ':')
    return /^(?:town|city|address|location|birthplace|employer)$/.test(note.lower(first - 2))
      ? Setting.Dwelling
      : Setting.None;
  const preposition = /^(?:the|our|downtown|rural)$/.test(note.lower(first - 1)) ? first - 2 : first - 1;
  const word = note.lower(preposition);
  if (word === 'for' && /^work/.test(note.lower(preposition - 1))) return Setting.Dwelling;
  if (!PREPOSITION.test(word)) return /^(?:visited|visiting|attends)$/.test(word) ? Setting.Placed : Setting.None;
  const verb = /^(?:out|up|over|alone|back|here|down)$/.test(note.lower(preposition - 1))
    ? preposition - 2
    : preposition - 1;
  if (DWELLING.test(note.lower(verb)) || (word === 'at' && /^work/.test(note.lower(verb - 1)))) return Setting.Dwelling;
  const isSent =
    word === 'to' &&
    /^(?:admitted|transferred|presented|discharged|taken|went|sent|transfer|visit)$/.test(note.lower(verb));

  return isSent || (word !== 'to' && word !== 'of') ? Setting.Placed : Setting.None;
}

function isListedTown(note: Note, first: number, { last, facts, cues }: Listed, setting: Setting): boolean {
  const entry = note.entry(first);
  const isLarge = (facts & Fact.LargeTown) !== 0 || (cues & Cue.Town) !== 0;
  if (!(facts & Fact.Town) && !isLarge) return false;
  if (facts & Fact.Region && !(facts & Fact.LargeTown)) return false;
  const isCased = entry.isCapitalized && note.entry(last).isCapitalized;
  const isWord =
    last > first
      ? !isLarge && (entry.facts & note.entry(last).facts & Fact.Everyday) !== 0
      : (facts & (Fact.Ordinary | Fact.Acronym | Fact.Clinical)) !== 0 &&
        !(cues & Cue.Town && !(facts & Fact.Ordinary) && !(cues & Cue.Clinical));
  if (
    (entry.cues & Cue.Function && last === first) ||
    (note.usesCase &&
      note.shape(first) === Shape.Lower &&
      entry.facts & (Fact.Ordinary | Fact.Listed) &&
      setting !== Setting.Dwelling) ||
    (entry.cues & Cue.Clinical && !(cues & Cue.Town) && last === first)
  )
    return false;
  if (
    stateEnd(note, last) >= 0 &&
    (isCased || !isWord) &&
    (setting !== Setting.None || !/^(?:md|pa)$/.test(note.lower(last + 2)))
  )
    return true;
  if (setting === Setting.Dwelling)
    return isCased || (!(facts & Fact.Everyday) && (!isWord || isLarge || last > first));
  if (isWord) return isCased && setting === Setting.Placed && (isLarge || last > first);
  if (setting === Setting.Placed) return isCased || isLarge || (!note.usesCase && !(facts & Fact.Listed));
  return last > first
    ? isLarge || (isCased && !(entry.facts & Fact.CommonGivenName))
    : isLarge && !(facts & COMMON_NAME);
}

/** The last token of an unlisted name that its setting, or a word such as `County`, shows to be a place; or -1. */
function unlistedEnd(note: Note, first: number, setting: Setting): number {
  const { isCapitalized, isUnknown, facts, key } = note.entry(first);
  if (!isCapitalized) {
    if (
      note.entry(first + 1).cues & Cue.PlaceHead &&
      follows(note, first + 1) &&
      isDistinctive(note, first) &&
      (setting !== Setting.None || note.lower(first + 1) === 'county')
    )
      return first + 1;
    if (setting === Setting.Dwelling)
      return isUnknown || (isDistinctive(note, first) && !(facts & (Fact.Ordinary | Fact.Listed | Fact.Region)))
        ? first
        : -1;
    // at UMMC
    return setting === Setting.Placed &&
      note.lower(first - 1) === 'at' &&
      note.usesCase &&
      note.shape(first) === Shape.Upper &&
      /^[a-z]{3,6}$/.test(key) &&
      !(facts & (Fact.Acronym | Fact.Ordinary | Fact.Clinical)) &&
      !isAbbreviation(note, first)
      ? first
      : -1;
  }
  let last = first;
  let isNamed = isDistinctive(note, first);
  for (let words = 1; words < MAX_WORDS; words++) {
    let next = isHyphen(note, last + 1) || isPossessive(note, last + 1) ? last + 2 : last + 1;
    if (isHyphen(note, next + 1) && /^(?:on|upon|under|le)$/.test(note.lower(next))) next += 2;
    const entry = note.entry(next);
    if (!entry.isCapitalized || !follows(note, next) || isLabel(note, next) || entry.cues & (Cue.Function | Cue.Title))
      break;
    isNamed ||= isDistinctive(note, next);
    last = next;
  }
  if (
    last > first &&
    note.entry(last).cues & Cue.PlaceHead &&
    (setting !== Setting.None || note.lower(last) === 'county' || (isNamed && !(facts & Fact.GivenName)))
  )
    return last;
  if (
    setting === Setting.Dwelling &&
    last > first &&
    !(note.entry(last).cues & (Cue.Service | Cue.WeakInstitutionHead))
  )
    return last;
  if (!isNamed || setting === Setting.None) return -1;
  if (setting === Setting.Dwelling) return last;
  // "a call from Maria" is a person, and "in Hispanics" no place.
  if (facts & Fact.GivenName && note.lower(first - 1) !== 'at' && note.lower(first - 1) !== 'in') return -1;
  const isPlain = facts & (Fact.Ordinary | Fact.Listed | Fact.Clinical);
  return (note.lower(first - 1) === 'at' && (last > first || !(facts & Fact.Clinical))) ||
    (!isPlain && (isUnknown || facts & (Fact.Surname | Fact.Town)))
    ? last
    : -1;
}

/** `in Jane Doe`, `Alan Sheffield` */
function isPerson(note: Note, first: number, last: number, setting: Setting): boolean {
  const before = note.entry(first - 1);
  if (
    before.facts & Fact.GivenName &&
    before.likeness >= Likeness.Likely &&
    follows(note, first) &&
    !isPrepositionBefore(note, first - 1)
  )
    return true;
  if (!(note.entry(first).facts & Fact.CommonGivenName) || setting === Setting.Dwelling) return false;
  const end = nameEnd(note, first, false);
  return end > last && !(note.entry(end).cues & (Cue.PlaceHead | Cue.StateCode)) && stateEnd(note, last) < 0;
}

const isPrepositionBefore = (note: Note, index: number): boolean => /^(?:in|at)$/.test(note.lower(index - 1));

/** Towns and counties, and the institutions that go by a bare name. States and countries may stay. */
export function findTowns(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  for (let first = 0; first < note.tokens.length; first++) {
    const { key, facts, cues, isCapitalized } = note.entry(first);
    if (!key || (facts & Fact.Everyday && !isCapitalized && !(facts & Fact.OpensPlace) && !(cues & Cue.OpensPhrase)))
      continue;
    if (isTaken[first] || cues & (Cue.Title | Cue.DoubtfulTitle) || note.entry(first - 1).cues & Cue.Title) continue;
    const listed = listedAt(note, first);
    if (!listed && cues & Cue.Function) continue;
    const setting = settingOf(note, first);
    if (isPerson(note, first, listed?.last ?? first, setting)) continue;
    let last = -1;
    if (listed && (listed.cues & Cue.Institution || isListedTown(note, first, listed, setting))) last = listed.last;
    else if (listed && listed.facts & Fact.Region) first = listed.last;
    else last = unlistedEnd(note, first, setting);
    if (
      last >= 0 &&
      isCapitalized &&
      note.entry(last + 1).isCapitalized &&
      note.entry(last + 1).cues & Cue.PlaceHead &&
      follows(note, last + 1)
    )
      last++;
    if (
      last < 0 ||
      (setting !== Setting.Dwelling && (isEponym(note, last) || (last > first && !listed && isEponym(note, first))))
    )
      continue;
    if (isCapitalized && note.lower(last + 1) === '&' && note.entry(last + 2).isCapitalized) last += 2;
    if (setting !== Setting.None && isCapitalized) last = Math.max(last, unlistedEnd(note, first, setting));
    const taken = isTaken.subarray(first, last + 1).indexOf(1);
    last = taken > 0 ? first + taken - 1 : Math.max(last, stateEnd(note, last));
    findings.push(findingOf(note, listed && listed.cues & Cue.Institution ? 'ORGANIZATION' : 'LOCATION', first, last));
    first = last;
  }
  return findings;
}

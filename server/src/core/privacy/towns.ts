import { Fact } from '../model/names';
import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { Cue, cuesOf } from './lexicon';
import { nameEnd } from './name-parts';
import { findingOf, follows, isHyphen, isPossessive, lastFree, type Note } from './note';

const MAX_TOKENS = 8;
const IN = 'in|at|from|near|outside|around|@|visited|visiting|attends the|our|downtown|rural?';

const isHome = anyContext(
  'Dwelling out|up|over|alone|back|here|down|nights|locally? in|at|from|near|to|of|outside|around the|downtown|rural? [Any]',
  'work|works|worked|working for [Any]',
  'town|city|address|location|birthplace|employer : [Any]',
  'Dwelling at|with Word Word? in [Any]',
  'Cap+StrongHead in [Cap+Town]',
);
const isPlaced = anyContext(`${IN} [Any]`, 'Sending to the? [Any]');
const hasStateWord = anyContext(
  '[Any] ,? State Zip',
  '[Any] , Upper+State+!Caseless+!Label+!md+!pa',
  '[Any] ,? State+!WordState|Region',
);

/** A listed town that can be nothing else */
const isPlainTown = wordTest('!Ordinary+!Acronym+!Brand+!Medical|ListedPlace+!Ordinary+!Medical');
const isWordHere = wordTest('Function|Medical+!ListedPlace|Lower+!Caseless+Ordinary|Lower+!Caseless+Listed');
const isCapitalized = wordTest('Cap');

const PLACE = 'Cap+Distinctive';
const UNHEARD = 'Unknown+Likely|Distinctive+!Ordinary+!Listed+!Region+!Cap';

/** What makes a place of words that no list holds. After "lives in", less is needed. */
const isUnlistedHome = anyContext(
  `[${PLACE}|${UNHEARD}]`,
  '[Cap ... !Service+!Head]',
  '[Caseless+Distinctive+!Ordinary]',
);
const isUnlistedPlace = anyContext(
  '[Distinctive|Cap ... county]',
  `${IN} [Cap|Distinctive ... PlaceHead]`,
  `[${PLACE}+!Given|Cap+!Opening+!Given ... Cap+PlaceHead]`,
  `on|to the? [${PLACE} ... Cap+PlaceHead]`,
  `at [${PLACE}+!Brand|Upper+Letters+!Caseless+Unknown+!Abbreviation|Caseless+Alone]`,
  `at [Cap ... ${PLACE}]`,
  'in [Cap+!Generic+!Given+!Region ... Cap+Town+!Everyday]',
  `${IN} [lake|mount|fort|port|camp ... ${UNHEARD}]`,
  // The lines of an address, before and after its street
  'Street , [Distinctive] !Word',
  `[${PLACE}+!Given] , Number Cap Cap? Street|way|close|drive|row`,
  `near|outside [${UNHEARD}]`,
  'at|in|from [Caseless+Unknown+Likely+Long+!Plural] !Dosing+!Number',
  `in [${PLACE}+!Ordinary+!Listed+!Brand+!Plural|${PLACE}+Unknown]`,
  `${IN} [${PLACE}+Unknown|${PLACE}+Town+!Given+!Ordinary+!Listed+!Brand]`,
  `Sending to [${PLACE}+!Given+!Brand+!Ordinary|${PLACE}+!Given ... Cap]`,
  `[${PLACE}] , Upper+State+!WordState+!Label`,
);

const continuesPlace = anyContext(
  '[Cap+!Function+!Title+!Label+!NewLine|Cap+Distinctive+!Label+!Given|PlaceHead+Caseless]',
  'lake|mount|fort|port|camp [Caseless+Distinctive]',
  'at Caseless+ListedPlace [Caseless+Letters+Name+!Everyday+!Generic]',
  'at Caseless+Town+!Ordinary [Caseless+Letters+!Everyday+!Generic+!Acronym] !Word',
  'Cap [Hyphen|Possessive|&] Cap',
  'Cap [Hyphen] on|upon|under|le Hyphen',
  'Hyphen [on|upon|under|le] Hyphen',
  'on|upon|under|le [Hyphen] Cap',
);

/** `Alan Sheffield`, `Dr Leeds` */
const isSurname = anyContext(
  'Title|DoubtfulTitle .? [Any]',
  '!in+!at Given+Likely+!Brand|Initial .? [Any]',
  '[Title|DoubtfulTitle|Initial]',
);
const opensPerson = anyContext('[CommonGiven]', '[Given] Initial .');
const endsInTerm = wordTest('StrongEponymHead');
const endsPlace = wordTest('PlaceHead|State|Head|Region');

interface Listed {
  readonly last: number;
  readonly facts: number;
  readonly cues: number;
}

/** The longest listed place or institution that starts at a token. */
function listedAt(note: Note, first: number): Listed | undefined {
  let { key, facts, cues } = note.entry(first);
  // Sainsbury's
  if (isPossessive(note, first + 1) && cuesOf(`${key}s`) & Cue.Institution) cues |= Cue.Institution;
  let found: Listed | undefined;
  for (let last = first; last < first + MAX_TOKENS;) {
    if (facts & (Fact.Town | Fact.Region) || cues & (Cue.Town | Cue.Institution)) found = { last, facts, cues };
    if (!(facts & Fact.OpensPlace) && !(cues & Cue.OpensPhrase)) break;
    last += isHyphen(note, last + 1) || (note.lower(last + 1) === '.' && key.length < 3) ? 2 : 1;
    // No listed name has a word such as "was" in it, and most phrases end here.
    const next = note.entry(last);
    if (!next.key || (next.cues & Cue.Function && !/^(?:of|the|and|on|in|by)$/.test(next.key)) || !follows(note, last))
      break;
    key = `${key} ${next.key}`;
    [facts, cues] = [note.names(key), cuesOf(key)];
  }
  return found;
}

function isListedTown(note: Note, first: number, { last, facts, cues }: Listed): boolean {
  const isLarge = (facts & Fact.LargeTown) !== 0 || (cues & Cue.Town) !== 0;
  const isCased = isCapitalized(note, first) && isCapitalized(note, last);
  const isPhrase = last > first;
  const isEveryday = (note.entry(first).facts & note.entry(last).facts & Fact.Everyday) !== 0;
  const isPlain = isPhrase ? isLarge || !isEveryday : isPlainTown(note, first);
  if (!isLarge && (!(facts & Fact.Town) || facts & Fact.Region)) return false;
  if (isHome(note, first)) return isCased || (!isEveryday && (isPlain || isLarge));
  if (isWordHere(note, first) && !(isPhrase && isCased)) return false;
  if (hasState(note, first, last) && (isCased || isPlain)) return true;
  if (isPlaced(note, first))
    return isPlain ? isCased || isLarge || !(facts & Fact.Listed) : isCased && (isLarge || isPhrase);
  const isName = (note.entry(first).facts & (Fact.CommonGivenName | (isPhrase ? 0 : Fact.CommonSurname))) !== 0;
  return isPlain && (isPhrase ? isLarge || (isCased && !isName) : isLarge && !isName);
}

function runEnd(note: Note, from: number): number {
  let last = from;
  while (last < from + MAX_TOKENS && follows(note, last + 1) && continuesPlace(note, last + 1)) last++;
  return last;
}

/** The last token of the place that starts at a token, or -1. */
function placeAt(note: Note, first: number, listed: Listed | undefined): number {
  if (isSurname(note, first)) return -1;
  const last = runEnd(note, listed?.last ?? first);
  const isListed = listed && (listed.cues & Cue.Institution || isListedTown(note, first, listed));
  if (!isListed && listed && listed.facts & Fact.Region && last === listed.last) return -1;
  if (isHome(note, first)) return isListed || isUnlistedHome(note, first, last) ? last : -1;
  if (!isListed && !isUnlistedPlace(note, first, last)) return -1;
  if (listed && listed.cues & Cue.Institution && listed.last > first) return last;
  // in Jane Doe
  const isPerson = opensPerson(note, first) && nameEnd(note, first) > (listed?.last ?? first);
  if (isPerson && !endsPlace(note, last) && !hasState(note, first, last)) return -1;
  return isEponym(note, listed?.last ?? first) || isEponym(note, last) || endsInTerm(note, last) ? -1 : last;
}

function hasState(note: Note, first: number, last: number): boolean {
  const region = note.lower(last + 1) === ',' && follows(note, last + 2) ? listedAt(note, last + 2) : undefined;
  return hasStateWord(note, first, last) || ((region?.facts ?? 0) & Fact.Region) !== 0;
}

/** The state goes with its town. */
function withState(note: Note, first: number, last: number): number {
  if (!hasState(note, first, last)) return last;
  const state = last + (note.lower(last + 1) === ',' ? 2 : 1);
  return listedAt(note, state)?.last ?? state;
}

/** Spares most words the rules. */
function mayOpenPlace(note: Note, first: number, listed: Listed | undefined): boolean {
  const { facts, cues, isCapitalized } = note.entry(first);
  if (listed && listed.last > first) return true;
  if (cues & Cue.Function || (facts & Fact.Everyday && !isCapitalized)) return false;
  const [before, next] = [note.entry(first - 1), note.entry(first + 1)];
  const isInPhrase =
    before.cues & Cue.Function || (!before.key && (isCapitalized || /^[,:@]$/.test(note.lower(first - 1))));
  return Boolean(listed ?? (isInPhrase || next.cues & Cue.PlaceHead || (isCapitalized && !(facts & Fact.Everyday))));
}

/** Towns and counties, and the institutions that go by a bare name. States and countries may stay. */
export function findTowns(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  for (let first = 0; first < note.tokens.length; first++) {
    if (isTaken[first] || !note.entry(first).key) continue;
    const listed = listedAt(note, first);
    if (!mayOpenPlace(note, first, listed)) continue;
    const last = placeAt(note, first, listed);
    if (last >= 0) {
      const type = listed && listed.cues & Cue.Institution ? 'ORGANIZATION' : 'LOCATION';
      const end = lastFree(isTaken, first, withState(note, first, last));
      findings.push(findingOf(note, type, first, end));
      first = end;
    } else if (listed && listed.facts & Fact.Region) {
      // North Carolina is no person either.
      if (listed.last > first) isTaken.fill(1, first, listed.last + 1);
      first = listed.last;
    }
  }
  return findings;
}

import type { Sentence } from '../text/sentences';
import type { Token } from '../text/tokens';
import { perWord, wordList } from '../text/words';
import { PENN_TAGS, UPOS_TAGS, type PennTag, type Upos } from './tags';

const GROUPS: Record<Upos, string> = {
  NOUN: 'NN NNS',
  PROPN: 'NNP NNPS ADD',
  ADJ: 'JJ JJR JJS AFX',
  ADV: 'RB RBR RBS WRB',
  VERB: 'VB VBD VBG VBN VBP VBZ',
  AUX: 'MD',
  NUM: 'CD',
  CCONJ: 'CC',
  DET: 'DT PDT',
  ADP: 'IN RP',
  SCONJ: '',
  PART: 'TO POS',
  PRON: 'EX PRP PRP$ WDT WP WP$',
  INTJ: 'UH',
  X: 'FW LS GW',
  SYM: 'SYM $',
  PUNCT: "NFP HYPH . , : `` '' -LRB- -RRB-",
};
/** By a Penn tag's number. */
const USUAL = PENN_TAGS.map((tag) => UPOS_TAGS.find((upos) => GROUPS[upos].split(' ').includes(tag)) ?? 'X');

const isBe = wordList("be am is are was were been being 's 're 'm s ai");
const isHave = wordList("have has had having 've 'd");
const isDo = wordList('do does did');
const isNegation = wordList("not n't nt");
const isDemonstrative = wordList('this that these those');
const isIndefinite = wordList(`
  something anything nothing everything someone anyone everyone somebody anybody nobody everybody none`);
const alwaysOpensClause = wordList('that if whether although though while whilst unless whereas because once so');
const mayOpenClause = wordList('as after before since until till like than');

const EXCEPTIONS = [isBe, isHave, isDo, isNegation, isDemonstrative, isIndefinite, alwaysOpensClause, mayOpenClause];
const isException = perWord((word) => word.text === '%' || EXCEPTIONS.some((isListed) => isListed(word)));

/** How far ahead a clause's verb is looked for. */
const REACH = 6;

/** The Penn tags of the tokens that follow, without adverbs. */
function tagsAfter(tags: Uint8Array, at: number, limit: number): PennTag[] {
  const following: PennTag[] = [];
  for (let i = at + 1; i < limit && i <= at + REACH; i++) {
    if (PENN_TAGS[tags[i]] !== 'RB') following.push(PENN_TAGS[tags[i]]);
  }
  return following;
}

function opensClause(following: readonly PennTag[]): boolean {
  const end = following.find((tag) => !/^(?:NN|JJ|DT|PRP|EX|CD|POS|HYPH)/.test(tag));
  return end !== undefined && /^(?:VB[DPZ]|MD)/.test(end);
}

/** A token's universal tag, which follows from its Penn tag, its word and the tags around it. */
export function uposOf(tokens: readonly Token[], tags: Uint8Array, at: number, { first, limit }: Sentence): Upos {
  const tag = PENN_TAGS[tags[at]];
  const usual = USUAL[tags[at]];
  const { word } = tokens[at];
  if (tag === 'IN' && at + 1 < limit && PENN_TAGS[tags[at + 1]] === 'VBG') return 'SCONJ';
  if (!isException(word)) return usual;
  if (usual === 'VERB') {
    if (isBe(word))
      return tags.subarray(Math.max(first, at - 2), at).some((id) => PENN_TAGS[id] === 'EX') ? usual : 'AUX';
    if (!isHave(word) && !isDo(word)) return usual;
    const [next, second] = tagsAfter(tags, at, limit);
    const verb = next === 'PRP' ? second : next;
    return verb === (isDo(word) ? 'VB' : 'VBN') || (at + 1 < limit && isNegation(tokens[at + 1].word)) ? 'AUX' : usual;
  }
  if (tag === 'IN') {
    if (alwaysOpensClause(word)) return at + 1 < limit && tokens[at + 1].word.lower === 'of' ? usual : 'SCONJ';
    return mayOpenClause(word) && opensClause(tagsAfter(tags, at, limit)) ? 'SCONJ' : usual;
  }
  if (tag === 'DT' && isDemonstrative(word)) {
    return /^(?:NN|JJ|CD|VB[GN]|``)/.test(tagsAfter(tags, at, limit)[0] ?? '') ? usual : 'PRON';
  }
  if (tag === 'NN') return word.text === '%' ? 'SYM' : isIndefinite(word) ? 'PRON' : usual;
  return tag === 'RB' && isNegation(word) ? 'PART' : usual;
}

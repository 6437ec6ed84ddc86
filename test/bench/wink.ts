import winkModel from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

const nlp = winkNLP(winkModel, ['sbd', 'pos']);

export function tagWithWink(text: string) {
  const document = nlp.readDoc(text);
  return document.tokens().out(nlp.its.pos).length + document.sentences().length();
}

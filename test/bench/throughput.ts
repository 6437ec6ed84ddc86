import { analyze } from '../../server/src/core/analyze';
import { taggedTokens } from '../../server/src/core/tagging/tagged-tokens';
import { taggerOf, tagTokens } from '../../server/src/core/tagging/tagger';
import { segment } from '../../server/src/core/text/segment';
import { tokenize } from '../../server/src/core/text/tokens';
import { openModel } from '../../server/src/host/model-folder';
import { milliseconds, readNotes, report, sideBySide } from './measure';
import { tagWithWink } from './wink';

export async function throughput(data: string) {
  const notes = readNotes(data);
  const model = openModel();
  const tag = (text: string) => {
    const segmented = segment(text);
    return taggedTokens(segmented, tagTokens(segmented, taggerOf(model)));
  };
  const analyzeWhole = (text: string) => {
    const analysis = analyze(text, { model });
    return [analysis.sentences(), analysis.abbreviations(), analysis.terms(), analysis.tokens()];
  };
  const timeOf = (work: (text: string) => unknown) => () => milliseconds(() => notes.forEach((note) => work(note)));
  const [wink, tags, whole] = await sideBySide(5, timeOf(tagWithWink), timeOf(tag), timeOf(analyzeWhole));
  // Both are rated in our tokens, so that a ratio of rates is a ratio of times.
  const tokens = notes.reduce((sum, note) => sum + tokenize(note).length, 0);
  const rates = (time: number) =>
    `${Math.round(tokens / time)}k tokens a second against wink-nlp's ${Math.round(tokens / wink)}k`;
  report('Tokens, sentences and tags', wink / tags, { atLeast: 1.2 }, rates(tags));
  report('The whole analysis', wink / whole, { atLeast: 0.7 }, rates(whole));
}

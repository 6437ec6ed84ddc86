import type { InlayHint } from 'vscode-languageserver';
import type { Span } from '../core/text/span';
import { ServerCommand, TagsRequest, type ShowParams, type Tag } from '../protocol';
import { sourceAction } from './code-actions';
import type { Server } from './context';
import type { Note } from './notes';
import { rangeOf, spanOf } from './positions';
import { byPassage } from './steps';
import { isMultiWord, taggedWords, WORD_CLASS_OF } from './tagged-words';

function tagsIn({ document, analysis, settings }: Note, span: Span, labels = settings['tags.labels']): Tag[] {
  return taggedWords(analysis, span).flatMap((word) => {
    const wordClass = WORD_CLASS_OF[word.upos];
    if (!wordClass || !settings['tags.wordClasses'].includes(wordClass)) return [];
    const label = { none: undefined, penn: word.tag, universal: word.upos }[labels];
    return [{ range: rangeOf(document, word), wordClass, multiWord: isMultiWord(word), label }];
  });
}

/** The protocol has no decorations, so other editors get the labels as inlay hints. */
export function tagHints(note: Note, span: Span): InlayHint[] {
  const labels = note.settings['tags.labels'] === 'universal' ? 'universal' : 'penn';
  return tagsIn(note, span, labels).map(({ range, label }) => ({ position: range.end, label: `/${label}` }));
}

export function registerTags({ connection, notes, codeActions, editor }: Server): void {
  connection.onRequest(TagsRequest, async ({ uri, range }, token) => {
    const note = await notes.get(uri);
    return note ? byPassage(note, (span) => tagsIn(note, span), token, range && spanOf(note.document, range)) : [];
  });

  codeActions.push(async ({ document, shown }) => {
    if ((await editor).ownClient) return [];
    const params: ShowParams = { uri: document.uri, tags: !shown.tags };
    return [sourceAction(shown.tags ? 'Clear the tags' : 'Tag the note', ServerCommand.show, params)];
  });
}

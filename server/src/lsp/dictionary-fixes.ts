import { CodeActionKind, type CodeAction } from 'vscode-languageserver';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { DEFINE_COMMAND, ServerCommand } from '../protocol';
import type { Server } from './context';
import { targetOf } from './cursor';

/** Any other sense is a "Define" away, and the menu stays short. */
const MAX_ALWAYS_OFFERS = 3;

function fixesFor(
  uri: string,
  { shortForm, expansions }: Abbreviation,
  where: string,
  ownClient: boolean,
): CodeAction[] {
  const fix = (title: string, command: string, argument: object): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    command: { title, command, arguments: [{ uri, ...argument }] },
  });
  const always = expansions
    .slice(0, MAX_ALWAYS_OFFERS)
    // What a rule reads, such as `3/7`, depends on its place.
    .filter(({ source }) => source !== 'pattern')
    .map(({ sense }) =>
      fix(`Always read ${shortForm} as "${sense}" ${where}`, ServerCommand.changeDictionary, {
        define: [{ shortForm, expansion: sense, always: true }],
      }),
    );
  return [
    ...always,
    // The protocol has no way to ask for text, so other editors are shown the file.
    fix(`Define ${shortForm}…`, ownClient ? DEFINE_COMMAND : ServerCommand.showDictionary, { shortForm }),
    fix(`Ignore ${shortForm} ${where}`, ServerCommand.changeDictionary, { ignore: [shortForm] }),
  ];
}

export function registerDictionaryFixes({ codeActions, editor, folders }: Server): void {
  codeActions.push(async (note, span, context) => {
    const { uri } = note.document;
    const abbreviation = targetOf(note, span, context);
    if (!abbreviation) return [];
    const where = (await folders).holding(uri) ? 'in this folder' : 'in all my notes';
    return fixesFor(uri, abbreviation, where, (await editor).ownClient);
  });
}

import { CodeActionKind, type ClientCapabilities, type CodeAction } from 'vscode-languageserver';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { expansionEdit } from '../core/abbreviations/english';
import { percent, shownExpansions } from './certainty';
import type { Server } from './context';
import { targetOf } from './cursor';
import { oneLine } from './markdown';
import type { Note } from './notes';
import { workspaceEditOf } from './positions';

function fixesFor(
  { document, analysis }: Note,
  abbreviation: Abbreviation,
  capabilities: ClientCapabilities,
): CodeAction[] {
  const { text: written, expansions, confident, defining } = abbreviation;
  if (defining || expansions.length === 0) return [];
  const fix = (title: string, text: string, keepShortForm = false): CodeAction => ({
    title: oneLine(title),
    kind: CodeActionKind.QuickFix,
    edit: workspaceEditOf(document, [expansionEdit(analysis, abbreviation, text, { keepShortForm })], capabilities),
  });
  const [best, ...others] = shownExpansions(abbreviation);
  const doubt = confident ? '' : ', unsure';
  return [
    // An editor may apply a preferred fix without showing it, so a guess is never one.
    {
      ...fix(`Expand ${written} to "${best.text}" (${percent(best.probability)}${doubt})`, best.text),
      isPreferred: confident,
    },
    ...others.map(({ text, probability }) => fix(`Expand ${written} to "${text}" (${percent(probability)})`, text)),
    fix(`Write "${best.text} (${written})"${confident ? '' : ' (unsure)'}`, best.text, true),
  ];
}

export function registerQuickFixes({ codeActions, editor }: Server): void {
  codeActions.push(async (note, span, context) => {
    const { capabilities } = await editor;
    const abbreviation = targetOf(note, span, context);
    return abbreviation ? fixesFor(note, abbreviation, capabilities) : [];
  });
}

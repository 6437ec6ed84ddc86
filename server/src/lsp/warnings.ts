import { setTimeout } from 'node:timers/promises';
import {
  CodeActionKind,
  DiagnosticSeverity,
  type ClientCapabilities,
  type CodeAction,
  type Diagnostic,
} from 'vscode-languageserver';
import { findWarnings, type Warning } from '../core/warnings/find';
import { WARNING_LISTS, type WarningList } from '../core/warnings/rule';
import type { Server } from './context';
import { startOfSelection } from './cursor';
import type { Note } from './notes';
import { rangeOf, workspaceEditOf } from './positions';
import { byPassage } from './steps';

/** Long enough that `1.0` on its way to `1.05` is not flagged. */
const TYPING_PAUSE_MS = 300;
/** Editors show no more than this for one file, and finding the rest would analyse all of a huge note. */
const MAX_WARNINGS = 1000;

const listsOf = ({ settings }: Note): WarningList[] => WARNING_LISTS.filter((list) => settings[`warnings.${list}`]);

function diagnosticOf({ document }: Note, warning: Warning): Diagnostic {
  const { rule: code, message } = warning;
  return { range: rangeOf(document, warning), severity: DiagnosticSeverity.Warning, source: 'Longhand', code, message };
}

async function diagnose(note: Note): Promise<Diagnostic[]> {
  const lists = listsOf(note);
  let count = 0;
  const warnings = await byPassage(note, (span) => {
    const found = count < MAX_WARNINGS ? findWarnings(note.analysis, lists, span) : [];
    count += found.length;
    return found;
  });
  const diagnostics = warnings.slice(0, MAX_WARNINGS).map((warning) => diagnosticOf(note, warning));
  if (count >= MAX_WARNINGS) diagnostics[MAX_WARNINGS - 1].message += ' The rest of the note is not checked.';
  return diagnostics;
}

function fixesFor(note: Note, warning: Warning, capabilities: ClientCapabilities): CodeAction[] {
  const written = note.analysis.slice(warning.start, warning.end).replace(/\s/g, ' ');
  return warning.fixes.map(({ write, edit }) => ({
    title: `Replace ${written} with "${write}"`,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(note, warning)],
    // An editor may apply a preferred fix without showing it, which must never choose between two meanings.
    isPreferred: warning.fixes.length === 1,
    edit: workspaceEditOf(note.document, [edit], capabilities),
  }));
}

export function registerWarnings({ connection, notes, codeActions, editor }: Server): void {
  const checked = new Set<string>();
  async function clear(uri: string): Promise<void> {
    if (checked.delete(uri)) await connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  const latestChanges = new Map<string, symbol>();
  notes.onDidClose(clear);
  notes.onDidChange(async (uri, change) => {
    // The note is fetched after the pause. Held through it, every keystroke's analysis would pile up.
    const thisChange = Symbol();
    latestChanges.set(uri, thisChange);
    if (change === 'edit') await setTimeout(TYPING_PAUSE_MS);
    if (latestChanges.get(uri) !== thisChange) return;
    latestChanges.delete(uri);
    const note = await notes.get(uri);
    if (!note?.clinical || note.copy) return clear(uri);
    const diagnostics = await diagnose(note);
    if (note.isStale()) return;
    checked.add(uri);
    await connection.sendDiagnostics({ uri, version: note.document.version, diagnostics });
  });

  codeActions.push(async (note, span) => {
    const { capabilities } = await editor;
    const warnings = findWarnings(note.analysis, listsOf(note), startOfSelection(span));
    return warnings.flatMap((warning) => fixesFor(note, warning, capabilities));
  });
}

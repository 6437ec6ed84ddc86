import * as vscode from 'vscode';
import { CLINICAL_LANGUAGE } from '../../server/src/protocol';

/** What VS Code's language detection takes a pasted note for. */
const MISTAKEN_LANGUAGES = ['markdown', 'yaml', 'ini'];

function clinicalLanguages(scope?: vscode.Uri): string[] {
  return [CLINICAL_LANGUAGE, ...vscode.workspace.getConfiguration('longhand', scope).get<string[]>('languages', [])];
}

export function isClinical({ languageId, uri }: vscode.TextDocument): boolean {
  return clinicalLanguages(uri).includes(languageId);
}

export function servedDocuments(): { language: string; scheme?: string }[] {
  const scopes = [undefined, ...(vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri)];
  return [
    ...[...new Set(['plaintext', ...scopes.flatMap(clinicalLanguages)])].map((language) => ({ language })),
    ...MISTAKEN_LANGUAGES.map((language) => ({ language, scheme: 'untitled' })),
  ];
}

export async function treatAsClinical(document: vscode.TextDocument): Promise<void> {
  await vscode.languages.setTextDocumentLanguage(document, CLINICAL_LANGUAGE);
}

import type { Connection } from 'vscode-languageserver';
import { registerApplyExpansion } from './apply-expansion';
import { registerCodeActions } from './code-actions';
import { createServer, type Server } from './context';
import { registerDeidentify } from './deidentify';
import { registerDictionaries } from './dictionaries';
import { registerDictionaryFixes } from './dictionary-fixes';
import { registerExpandAll } from './expand-all';
import { registerGlossary } from './glossary';
import { registerHover } from './hover';
import { registerInlayHints } from './inlay-hints';
import { registerOutline } from './outline';
import { registerQuickFixes } from './quick-fixes';
import { registerReview } from './review';
import { registerStatus } from './status';
import { registerTags } from './tags';
import { registerUnderlines } from './underlines';
import { registerWarnings } from './warnings';

/** A file for each feature. Quick fixes are listed in this order. */
const FEATURES: readonly ((server: Server) => void)[] = [
  registerStatus,
  registerWarnings,
  registerQuickFixes,
  registerDictionaryFixes,
  registerDictionaries,
  registerHover,
  registerUnderlines,
  registerInlayHints,
  registerOutline,
  registerGlossary,
  registerDeidentify,
  registerReview,
  registerApplyExpansion,
  registerExpandAll,
  registerTags,
  registerCodeActions,
];

export function startServer(connection: Connection): Server {
  const server = createServer(connection);
  for (const register of FEATURES) register(server);
  connection.listen();
  return server;
}

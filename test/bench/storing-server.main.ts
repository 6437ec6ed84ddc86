// The yardstick for typing: a language server that only stores the text.
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createConnection, TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';

const connection = createConnection();
const documents = new TextDocuments(TextDocument);
connection.onInitialize(() => ({
  capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental, hoverProvider: true },
}));
connection.onHover(({ textDocument, position }) => ({
  contents: documents
    .get(textDocument.uri)!
    .getText({ start: position, end: { ...position, character: position.character + 3 } }),
}));
documents.listen(connection);
connection.listen();

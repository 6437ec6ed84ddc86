// Prints each warning in some notes with the text around it, to be read for false alarms.
import { analyze } from '../../server/src/core/analyze';
import { findWarnings } from '../../server/src/core/warnings/find';
import { WARNING_LISTS } from '../../server/src/core/warnings/rule';
import { readAllDocuments } from '../../server/src/host/documents';
import { openModel } from '../../server/src/host/model-folder';

async function main() {
  const model = openModel();
  for await (const { text } of readAllDocuments(process.argv.slice(2))) {
    for (const { start, end, rule } of findWarnings(analyze(text, { model }), WARNING_LISTS)) {
      const shown = `${text.slice(Math.max(0, start - 30), start)}«${text.slice(start, end)}»${text.slice(end, end + 20)}`;
      console.log(`${rule}\t${shown.replace(/\s+/g, ' ')}`);
    }
  }
}

void main();

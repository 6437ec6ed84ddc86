import { analyze } from '../../core/analyze';
import type { Model } from '../../core/model/model';
import { findIdentifiers, redactions } from '../../core/privacy/find';
import { applyEdits } from '../../core/text/edits';
import { readAllDocuments } from '../../host/documents';

/**
 * A file's documents, de-identified if a model is given for that. A model keeps the words that it learns from, and
 * takes those that many notes use for everyday ones, which de-identification then spares.
 */
export async function* readTrainingTexts(
  path: string,
  encoding: string | undefined,
  deidentifier: Model | undefined,
): AsyncGenerator<{ text: string }> {
  for await (const { text } of readAllDocuments([path], { encoding })) {
    yield {
      text: deidentifier ? applyEdits(text, redactions(findIdentifiers(analyze(text, { model: deidentifier })))) : text,
    };
  }
}

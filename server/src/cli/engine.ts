import type { AnalysisOptions } from '../core/analyze';
import { EMPTY_DICTIONARY } from '../core/dictionary';
import { dictionaryPaths, loadDictionaries } from '../host/dictionary-files';
import { openModel, type LoadedParts } from '../host/model-folder';
import type { CommonOptions } from './options';

/** The model and dictionary that a command's options name. */
export async function loadAnalysisOptions(
  options: Pick<CommonOptions, 'model' | 'dictionary'>,
  loaded?: LoadedParts,
): Promise<AnalysisOptions> {
  const dictionary = options.dictionary === false ? EMPTY_DICTIONARY : loadDictionaries(options.dictionary);
  return { model: openModel(options.model, loaded), dictionary };
}

/** The dictionaries that a command reads, named or not, which its output must not replace. */
export const dictionariesRead = ({ dictionary }: Pick<CommonOptions, 'dictionary'>): string[] =>
  dictionary === false ? [] : dictionaryPaths(dictionary);

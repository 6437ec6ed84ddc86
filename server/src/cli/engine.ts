import type { AnalysisOptions } from '../core/analyze';
import { openModel } from '../host/model-folder';
import type { CommonOptions } from './options';

/** The model and dictionary that a command's options name. */
export async function loadAnalysisOptions(
  options: Pick<CommonOptions, 'model' | 'dictionary'>,
): Promise<AnalysisOptions> {
  return { model: openModel(options.model) };
}

import type { Tables } from './codec';

/** The version of a model folder's layout, tables and features. */
export const MODEL_FORMAT = 1;

/** In the order of training: a part may learn from those before it. */
export const PART_NAMES = ['vectors', 'terms', 'senses', 'tagger', 'names'] as const;
export type PartName = (typeof PART_NAMES)[number];

/** Gives a part's tables, reading them on first use. */
export type Model = (part: PartName) => Tables;

/** Builds something from a model once, on first use. */
export function perModel<T>(build: (model: Model) => T): (model: Model) => T {
  const built = new WeakMap<Model, T>();
  return (model) => {
    if (!built.has(model)) built.set(model, build(model));
    return built.get(model) as T;
  };
}

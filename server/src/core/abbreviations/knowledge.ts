import type { Dictionary } from '../dictionary';
import type { Model } from '../model/model';
import type { Baseline } from './rankers';

/** The sense that the reader last chose for a short form in this note. Replaced, never changed. */
export type Choices = ReadonlyMap<string, string>;

/** All that bears on a passage's abbreviations from outside the passage. */
export interface NoteKnowledge {
  readonly model: Model;
  readonly dictionary: Dictionary;
  readonly choices: Choices;
  readonly baseline?: Baseline;
  /** The long forms that the note gives each short form. */
  readonly defined: ReadonlyMap<string, readonly string[]>;
}

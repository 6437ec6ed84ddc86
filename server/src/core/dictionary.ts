/** A sense that a site adds to, or prefers among, the built-in ones. */
export interface SiteSense {
  readonly expansion: string;
  /** Words that point to this sense when they stand nearby. */
  readonly cues?: readonly string[];
  /** Puts the sense first everywhere. */
  readonly always?: boolean;
}

/** What de-identification removes and keeps at this site, beyond its own rules. */
export interface SiteIdentifiers {
  readonly names?: readonly string[];
  readonly places?: readonly string[];
  readonly institutions?: readonly string[];
  /** Masks such as `RX-######`. */
  readonly patterns?: readonly string[];
  readonly keep?: readonly string[];
}

/** What `longhand.json` says. Work derived from one is kept by its identity, so it is replaced, never changed. */
export interface Dictionary {
  readonly abbreviations: Readonly<Record<string, readonly SiteSense[]>>;
  readonly ignore: readonly string[];
  readonly deidentify?: SiteIdentifiers;
  /** A file that belongs in it could not be read. */
  readonly isIncomplete?: boolean;
}

export const EMPTY_DICTIONARY: Dictionary = { abbreviations: {}, ignore: [] };

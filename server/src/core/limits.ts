export const MAX_DOCUMENT_MEGABYTES = 20;

/** The longest document that is analysed, in UTF-16 code units. */
export const MAX_DOCUMENT_LENGTH = MAX_DOCUMENT_MEGABYTES * 1024 * 1024;

/** The most tokens that the command line takes in one document: a little more than 20 MB of notes hold. */
export const MAX_DOCUMENT_TOKENS = 5_000_000;

export const MAX_DOCUMENT_MEGABYTES = 20;

/** The longest document that is analysed, in UTF-16 code units. */
export const MAX_DOCUMENT_LENGTH = MAX_DOCUMENT_MEGABYTES * 1024 * 1024;

/**
 * A fault in what the user gave us. Its message is shown as it is, so it names a file, a line and a cause, and never
 * quotes a note. Any other error's message is withheld, since a library may have put note text in it.
 */
export class InputError extends Error {
  override name = 'InputError';
}

/** One line that is safe to show or log. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return 'internal error';
  // An error that crossed from a worker thread keeps its name but not its class.
  if (error.name === 'InputError') return error.message;
  const frames = error.stack?.slice(String(error).length) ?? '';
  const place = /^\s+at (?:async )?([\w.<>]+) \(/m.exec(frames)?.[1];
  return `internal error (${error.name}${place ? ` in ${place}` : ''})`;
}

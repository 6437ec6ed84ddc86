import { stringify } from 'csv-stringify/sync';
import type { CancellationToken } from 'vscode-languageserver';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { GlossaryRequest, GlossaryTextRequest, type GlossaryEntry, type GlossaryFormat } from '../protocol';
import { certaintyOf, percent } from './certainty';
import type { Server } from './context';
import { escapeMarkdown, oneLine } from './markdown';
import type { Note } from './notes';
import { rangeOf } from './positions';
import { byPassage } from './steps';

const MAX_PLACES = 100;
const COLUMNS = ['Abbreviation', 'Meaning', 'Count', 'Confidence'];
const alphabetical = new Intl.Collator('en', { numeric: true });

const senseOf = ({ expansions }: Abbreviation): string => oneLine(expansions.at(0)?.sense ?? '');

function entryOf({ document }: Note, uses: readonly Abbreviation[]): GlossaryEntry {
  const certainty = certaintyOf(uses[0]);
  const least = uses.reduce((lowest, use) => Math.min(lowest, use.expansions.at(0)?.probability ?? 0), 1);
  return {
    shortForm: oneLine(uses[0].shortForm),
    sense: senseOf(uses[0]),
    certainty,
    confidence: { confident: percent(least), unsure: `${percent(least)}, unsure`, unknown: 'unknown' }[certainty],
    count: uses.length,
    places: uses.slice(0, MAX_PLACES).map((use) => rangeOf(document, use)),
  };
}

async function glossaryOf(note: Note | undefined, token: CancellationToken): Promise<GlossaryEntry[]> {
  if (!note) return [];
  const groups = new Map<string, Abbreviation[]>();
  await byPassage(
    note,
    (span) => {
      for (const use of note.analysis.abbreviations(span)) {
        const key = [use.shortForm.toLowerCase(), senseOf(use), certaintyOf(use)].join('\n');
        if (!groups.get(key)?.push(use)) groups.set(key, [use]);
      }
      return [];
    },
    token,
  );
  return [...groups.values()]
    .map((uses) => entryOf(note, uses))
    .sort((a, b) => alphabetical.compare(a.shortForm, b.shortForm) || b.count - a.count);
}

const FORMATS: Record<GlossaryFormat, (rows: string[][]) => string> = {
  csv: (rows) => stringify([COLUMNS, ...rows], { escape_formulas: true }),
  markdown: (rows) =>
    [COLUMNS, ['---', '---', '--:', '---'], ...rows]
      .map((row) => `| ${row.map(escapeMarkdown).join(' | ')} |\n`)
      .join(''),
};

export function registerGlossary({ connection, notes }: Server): void {
  connection.onRequest(GlossaryRequest, async ({ uri }, token) => glossaryOf(await notes.get(uri), token));
  connection.onRequest(GlossaryTextRequest, async ({ uri, format }, token) => {
    const entries = await glossaryOf(await notes.get(uri), token);
    return FORMATS[format](
      entries.map((entry) => [entry.shortForm, entry.sense.trim(), `${entry.count}`, entry.confidence]),
    );
  });
}

import { describe, expect, it } from 'vitest';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, rowsOf } from './longhand';

const NOTE = 'John Smith has CHF. Has otitis media.';
const prepared = (options: string) => longhand(scratchFolder(), `prepare ${options}`, { input: NOTE }).stdout;

describe('prepare', () => {
  it.each([
    ['--no-tags', '[NAME-1] has congestive_heart_failure .\nHas otitis_media .\n'],
    ['--no-tags --no-terms', '[NAME-1] has congestive heart failure .\nHas otitis media .\n'],
    ['--no-tags --no-expand', '[NAME-1] has CHF .\nHas otitis_media .\n'],
    ['--no-tags --no-deidentify', 'John Smith has congestive_heart_failure .\nHas otitis_media .\n'],
    ['--no-tags --no-terms --no-expand --no-deidentify --no-sentences', `${NOTE}\n`],
  ])('switches steps off: %s', (options, expected) => expect(prepared(options)).toBe(expected));

  it('gives a term one tag', () => expect(prepared('-f text')).toContain('Has/VBZ otitis_media/NN ./.\n'));

  it('writes offsets, short forms and terms in CoNLL-U', () => {
    expect(prepared('-f conllu --no-tags')).toMatch(
      /^3\tcongestive(?:\t_){7}\tMeSH=D006333\|ShortForm=CHF\|Term=B\|TokenRange=15:18$/m,
    );
  });

  it.each(['prepare -f text', 'prepare -f jsonl', 'prepare -f conllu', 'deidentify -f text', 'deidentify -f jsonl'])(
    '%s leaves no removed value in any field, comment or id',
    (command) => {
      const text = 'Mr John Zorblefax (JZ), MRN 4471923, was seen on 3/4/2021 for CHF.';
      const folder = scratchFolder({
        'zorblefax_3-4-2021.txt': text,
        'a.jsonl': jsonLines({ id: 4471923, text, patient: 'Zorblefax' }),
      });
      const { stdout } = longhand(folder, `${command} .`);
      expect(stdout).toContain('[NAME-1]_[DATE-1].txt');
      expect(stdout).not.toMatch(/john|zorb|4471923|2021/i);
    },
  );

  it.each(['prepare', 'deidentify'])(
    '%s cleans file names that the notes do not repeat, and keeps them apart',
    (command) => {
      const folder = scratchFolder({ 'JohnSmith.txt': 'Has CHF.', 'Maria_Gonzalez.txt': 'Has gout.' });
      const ids = rowsOf(longhand(folder, `${command} -f jsonl .`).stdout).map(({ id }) => id);
      for (const id of ids) expect(id).toMatch(/^\[NAME-1\]\.txt#[\da-f]{12}$/);
      expect(new Set(ids).size).toBe(2);
    },
  );

  it('marks a cleaned id with nothing that depends on a removed value', () => {
    const input = jsonLines({ id: 'mrn4471902', text: 'Mr Lind left.' }, { id: 'mrn88213', text: 'Mr Okonjo left.' });
    const [first, second] = rowsOf(longhand(scratchFolder(), 'deidentify', { input }).stdout);
    expect(first.id).toBe(second.id);
  });

  it('leaves an id alone with --no-deidentify', () => {
    const input = jsonLines({ id: 'JohnSmith', text: NOTE });
    expect(rowsOf(longhand(scratchFolder(), 'prepare --no-deidentify', { input }).stdout)[0].id).toBe('JohnSmith');
  });

  it('keeps an id that shares only a short number with an identifier', () => {
    const input = jsonLines(...[93, 'note-2021'].map((id) => ({ id, text: 'Aged 93, seen on 3/4/2021.' })));
    expect(rowsOf(longhand(scratchFolder(), 'prepare', { input }).stdout).map(({ id }) => id)).toEqual([
      93,
      'note-2021',
    ]);
  });
});

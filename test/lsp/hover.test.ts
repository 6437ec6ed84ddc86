import { describe, expect, it } from 'vitest';
import { openNote, startEditor } from './harness';

const hover = async (marked: string) => (await openNote(marked, { ownClient: false })).hover();

/** The command and argument of each link, decoded twice as VS Code does. */
const linksIn = (markdown: string) =>
  [...markdown.matchAll(/\(command:([\w.]+)\?(\S+) /g)].map(([, command, query]) => ({
    command,
    argument: JSON.parse(decodeURIComponent(decodeURIComponent(query)))[0],
  }));

describe('the hover', () => {
  it('gives the best expansion with its probability, by context', async () => {
    expect(await hover('Seropositive R$0A, on methotrexate.')).toMatch(/^[^\n]*rheumatoid arthritis[^\n]*\d%/);
    expect(await hover('Sats 94% on R$0A.')).toMatch(/^[^\n]*room air[^\n]*\d%/);
  });

  it('says when it is unsure, and lists the alternatives in order', async () => {
    const text = (await hover('P$0A'))!;
    expect(text).toContain('**unsure**');
    const percents = [...text.replace(/(?:- something else|Under 1%).*/s, '').matchAll(/(\d+)%/g)].map((match) =>
      Number(match[1]),
    );
    expect(percents.length).toBeGreaterThan(1);
    expect(percents).toEqual(percents.toSorted((a, b) => b - a));
  });

  it('names the words that decided', async () => {
    expect(await hover('Oxygen saturation 94% on R$0A')).toMatch(/Going by “/);
  });

  it('makes no guess at an unknown abbreviation', async () => {
    expect(await hover('ZQ$0X noted')).toMatch(/^\*\*ZQX\*\*: unknown abbreviation[^%]*$/);
  });

  it('offers no quick fix in a read-only copy, which has none', async () => {
    const copy = await (await startEditor()).open('ZQ$0X noted', { uri: 'git:/a.note?HEAD' });
    expect(await copy.hover()).toMatch(/no meaning for it\.$/);
  });

  it('says nothing about an ordinary word', async () => {
    expect(await hover('Seen to$0day')).toBeUndefined();
  });

  it.each([
    ['🙂 hx of C$0HF', 0, 9],
    ['Stable.\r\nNo S$0OB.', 1, 3],
  ])('marks the abbreviation in %j', async (marked, line, character) => {
    const { editor, uri, position } = await openNote(marked);
    expect(
      await editor.connection.sendRequest('textDocument/hover', { textDocument: { uri }, position }),
    ).toMatchObject({
      range: { start: { line, character }, end: { line, character: character + 3 } },
    });
  });

  it('applies an expansion with a click, but not once the note has changed', async () => {
    const editor = await startEditor();
    const note = await editor.open('Has C$0HF and HTN.', { uri: 'file:///ward%20(2)/100%25.note' });
    const [{ command, argument }] = linksIn((await note.hover())!);
    expect(await editor.execute(command, argument)).toBe(true);
    expect(await editor.execute(command, { ...argument, offset: note.text().indexOf('HTN') })).toBe(false);
    expect(note.text()).toBe('Has congestive heart failure and HTN.');
  });

  it("keeps a dictionary's words as text", async () => {
    const editor = await startEditor({ ownClient: false });
    const expansion = '[x](command:evil) <b> https://example.org\n# $(zap)';
    const dictionary = { abbreviations: { ZQX: [{ expansion }] }, ignore: [] };
    editor.server.notes.useDictionaries(() => dictionary);
    expect(await (await editor.open('ZQ$0X noted')).hover()).toContain(
      String.raw`\[x\](command:evil) \<b\> https\://example.org \# \$(zap)`,
    );
  });
});

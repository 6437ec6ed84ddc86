import { createScanner, type Node } from 'jsonc-parser';
import type { Edit } from '../text/edits';

// jsonc-parser's own `modify` moves a line's comment to the entry that it adds, drops the comments beside one that it
// removes, and parses the whole text again for each. These edits touch nothing but the entry and its comma.

const endOf = ({ offset, length }: Node): number => offset + length;
const insertion = (offset: number, newText: string): Edit => ({ start: offset, end: offset, newText });

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** The text's own line end and step of indentation. */
export function layoutOf(text: string): { readonly lineEnd: string; readonly step: string } {
  return { lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? '\n', step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
}

function depthOf({ parent }: Node): number {
  return parent ? depthOf(parent) + (parent.type === 'property' ? 0 : 1) : 0;
}

/** Adds members to the end of an object or list: on lines of their own if asked, or if it has several lines already. */
export function appendMembers(text: string, container: Node, members: readonly string[], onLines = false): Edit[] {
  if (members.length === 0) return [];
  const inside = text.slice(container.offset, endOf(container) - 1);
  const filled = inside.trimEnd();
  const last = container.children?.at(-1);
  const edits = last && commaAfter(text, last) === undefined ? [insertion(endOf(last), ',')] : [];
  const place = container.offset + filled.length;
  if (!onLines && !/[\r\n]/.test(inside)) return [...edits, insertion(place, (last ? ' ' : '') + members.join(', '))];

  const { lineEnd, step } = layoutOf(text);
  const outerLine = lineEnd + step.repeat(depthOf(container));
  const beforeBracket = /[\r\n]/.test(inside.slice(filled.length)) ? '' : outerLine;
  return [...edits, insertion(place, members.map((member) => outerLine + step + member).join(',') + beforeBracket)];
}

export function replaceValue(node: Node, value: unknown): Edit {
  return { start: node.offset, end: endOf(node), newText: JSON.stringify(value) };
}

/** Removes a list's member, and one comma with it. */
export function removeMember(text: string, member: Node): Edit[] {
  const before = member.parent?.children?.findLast(({ offset }) => offset < member.offset);
  const comma = commaAfter(text, member) ?? (before && commaAfter(text, before));
  const edits = [{ start: member.offset, end: endOf(member), newText: '' }];
  return comma === undefined ? edits : [...edits, { start: comma, end: comma + 1, newText: '' }];
}

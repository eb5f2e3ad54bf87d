import type { Span } from './report';

export interface Token extends Span {
  readonly text: string;
}

/** More of a gap or a heading than this says nothing new about its shape. */
const SHAPE_LENGTH = 80;

/** A dash is a minus sign only where it cannot be joining two things. */
export const NUMBER = /(?:(?<![\w-])-)?\d+/g;

const SEPARATORS = /(?:[^\S\n]|[,;|>→'"-])*/y;

/** The matches of a global pattern. `offset` is where the text stands in a longer one. */
export function tokensOf(text: string, pattern: RegExp, offset: number = 0): Token[] {
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    tokens.push({ text: match[0], start: offset + match.index, end: offset + pattern.lastIndex });
  }
  return tokens;
}

export function linesOf(text: string): Token[] {
  let start = 0;
  return text.split('\n').map((line) => {
    const token = { text: line, start, end: start + line.length };
    start = token.end + 1;
    return token;
  });
}

export function spanOf(tokens: readonly Span[]): Span {
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end };
}

/** Splits a list wherever `isCut` holds between an item and the one before it. */
export function runsOf<T>(items: readonly T[], isCut: (at: number) => boolean): T[][] {
  const runs: T[][] = [];
  items.forEach((item, at) => {
    if (at === 0 || isCut(at)) runs.push([item]);
    else runs[runs.length - 1].push(item);
  });
  return runs;
}

export function chunksOf<T>(items: readonly T[], size: number): T[][] {
  const chunks: T[][] = [];
  for (let at = 0; at < items.length; at += size) chunks.push(items.slice(at, at + size));
  return chunks;
}

/** Numbers that stand together on a line, with no word, label or bracket between them. */
export function numberGroups(text: string): Token[][] {
  const numbers = tokensOf(text, NUMBER);
  return runsOf(numbers, (at) => {
    SEPARATORS.lastIndex = numbers[at - 1].end;
    SEPARATORS.test(text);
    return SEPARATORS.lastIndex < numbers[at].start;
  });
}

/** What stays the same each time that one statement prints something. */
function shapeOf(text: string): string {
  return text.slice(-SHAPE_LENGTH).replace(/\d+/g, '0').replace(/\s+/g, '');
}

/** Undecodable bytes count, as they were most likely Chinese. */
export function hasWords(text: string): boolean {
  return /[\p{L}\ufffd]/u.test(text);
}

/** What stands before a token, back to the one before it. */
export interface Gap {
  readonly text: string;
  readonly shape: string;
  /** Whether it is like a neighbouring gap, as in a list. */
  readonly recurs: boolean;
  /** Whether it is a heading or a remark: words that do not recur. */
  readonly interrupts: boolean;
}

export function gapsBefore(tokens: readonly Span[], text: string): Gap[] {
  const texts = tokens.map(({ start }, at) => text.slice(tokens[at - 1]?.end ?? start, start));
  const shapes = texts.map(shapeOf);
  return shapes.map((shape, at) => {
    const recurs = (at > 1 && shape === shapes[at - 1]) || shape === shapes[at + 1];
    return { text: texts[at], shape, recurs, interrupts: !recurs && hasWords(shape) };
  });
}

/** The words on the last line that has anything before a place, looking no further back than `from`. */
export function headingBefore(text: string, place: number, from: number): string {
  const before = text.slice(Math.max(from, place - 4 * SHAPE_LENGTH), place).split('\n');
  const line = before.findLast(hasWords) ?? '';
  return shapeOf(
    line.replace(/(?<=\d)(?:st|nd|rd|th)\b|[^\p{L}\ufffd]|[一二三四五六七八九十百]/gu, ''),
  );
}

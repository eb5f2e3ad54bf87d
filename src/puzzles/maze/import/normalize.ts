import { plainFormOf } from '../../../core/lookalikes';

const INVISIBLE = /[\ufe0e-\ufe0f\u200b-\u200f\u2060\ufeff]/g;
const UNUSUAL = /[、。【】“”‘’−–…\u2028\u0085\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e]/g;
const DOUBLE_CELL = /██| {2}|[!-~] | [!-~]/g;

/** Console programs print a wall as ■ or ██, two columns wide, and so a passage as two spaces. */
function narrowDoubleCells(text: string): string {
  if (!/[■█]/.test(text) || !text.includes('  ')) return text;
  // A legend such as `■是墙` or `■: wall` is no row.
  const rows = /^(?!.*[■█] ?(?:[是为:：=]|表示|代表|is ))(?=.*[■█]).*/gm;
  const isDouble = ([row]: string[]): boolean =>
    !/[ -~█]/.test(
      row
        .trimEnd()
        .replace(/[!-~]$/, '')
        .replace(DOUBLE_CELL, ''),
    );
  for (const row of text.matchAll(rows)) if (!isDouble(row)) return text;
  return text.replace(rows, (row) => row.replace(DOUBLE_CELL, (cell) => cell.trim()[0] ?? ' '));
}

/** Undoes what editors, input methods and web pages do to text. Lines keep their numbers. */
export function normalize(text: string): string {
  const unix = text.replace(/\r\r?\n?/g, (ending) => (ending === '\r\r' ? '\n\n' : '\n'));
  let plain = narrowDoubleCells(unix.replaceAll('\x1a', '').replace(INVISIBLE, ''));
  // One pass for each character that occurs is far quicker than a call for each occurrence.
  const unusual = new RegExp(UNUSUAL);
  for (let found = unusual.exec(plain); found; found = unusual.exec(plain)) {
    const [character] = found;
    plain = plain.split(character).join(plainFormOf(character));
  }
  return plain;
}

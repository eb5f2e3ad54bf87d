import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mazeRows } from '../../src/puzzles/maze/file';
import { ms, type Figure } from '../figures';
import { SMALL, square, type Inputs } from '../inputs';
import { figureOf, onScreen, type Screen } from '../screen/screen';
import { jump, stepBackFrom } from '../screen/timeline';
import { median, percentile } from '../statistics';

const LARGE = 301;
const JUMPS = 20;
const STEPS = 11;

/** Each searches a walled maze with a stack, from one corner to the other. */
const PROGRAMS: Record<string, (rows: string, side: number) => string> = {
  c: (rows, side) => `#include <stdio.h>
char m[${side}][${side + 1}] = {${rows}};
struct { int r, c, d; } s[${side * side}];
int top, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main() {
  s[0].r = s[0].c = 1;
  m[1][1] = '*';
  while (s[top].r != ${side - 2} || s[top].c != ${side - 2}) {
    if (s[top].d == 4) { top--; continue; }
    int r = s[top].r + dr[s[top].d], c = s[top].c + dc[s[top].d];
    s[top].d++;
    if (m[r][c] != '.') continue;
    m[r][c] = '*';
    top++;
    s[top].r = r, s[top].c = c, s[top].d = 0;
  }
  printf("%d\\n", top + 1);
}`,
  py: (rows, side) => `m = [list(row) for row in [${rows}]]
stack = [(1, 1)]
m[1][1] = '*'
while stack[-1] != (${side - 2}, ${side - 2}):
    r, c = stack[-1]
    for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if m[nr][nc] == '.':
            m[nr][nc] = '*'
            stack.append((nr, nc))
            break
    else:
        stack.pop()
print(len(stack))`,
};

async function* follow(
  screen: Screen,
  inputs: Inputs,
  ending: string,
  side: number,
): AsyncIterable<Figure> {
  const { page } = screen;
  const name = `walk.${ending}, ${square(side)}`;
  const file = join(inputs.folder, `walk.${ending}`);
  const rows = mazeRows(inputs.maze(side)).map((row) => `"${row}"`);
  writeFileSync(file, PROGRAMS[ending](rows.join(',\n'), side));
  await screen.button('My program').click();
  await screen.drop(file);
  await page.getByText(`walk.${ending}`).first().waitFor();
  const running = { selector: '[data-testid=position]', text: '^Step [1-9].* of ' };
  const first = figureOf(
    `first run to first step, ${name}`,
    await screen.timeClick('Run', running),
  );
  yield ending === 'c' ? { ...first, floor: 5000, goal: 2000 } : first;
  await screen.rest();

  const timeline = page.getByLabel('Timeline');
  const last = Number(await timeline.getAttribute('max'));
  const random = inputs.random();
  const jumps: number[] = [];
  let step = Number(await timeline.inputValue());
  while (jumps.length < JUMPS) {
    step = (step + 1 + random(last - 1)) % last;
    jumps.push(await jump(screen, step));
  }
  yield {
    measure: `jump, to paint, p95, ${name}`,
    value: percentile(jumps, 95),
    unit: 'ms',
    floor: 150,
    goal: 16,
    beside: `median ${ms(median(jumps))}, in ${last} steps`,
  };

  const value = await stepBackFrom(screen, last, STEPS);
  yield { measure: `step back near the end, median, ${name}`, value, unit: 'ms' };
}

export function programsOnScreen(inputs: Inputs): AsyncIterable<Figure> {
  return onScreen(
    ...Object.keys(PROGRAMS).flatMap((ending) =>
      [SMALL, LARGE].map((side) => (screen: Screen) => follow(screen, inputs, ending, side)),
    ),
  );
}

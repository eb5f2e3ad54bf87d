import { bilingual, counted, formatCount, type Bilingual } from '../../../core/language';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../directions';

export const WORDS = bilingual(
  {
    legal: (cells: number) => `This is a legal path of ${counted(cells, 'cell')}.`,
    illegal: 'This is not a legal path.',
    hint: 'A path is cells, such as (1,1) (1,2), moves, such as DDRR, or marks on the maze.',
  },
  {
    legal: (cells) => `这是一条合法路径，共 ${formatCount(cells)} 格。`,
    illegal: '这不是合法路径。',
    hint: '路径可以写成坐标，如 (1,1) (1,2)；写成走法，如 DDRR、下下右右；或标在迷宫图上。',
  },
);

export const FAULTS = bilingual(
  {
    'not-start': (cell: string, start: string) =>
      `It begins at ${cell}, but the start is ${start}.`,
    outside: (cell: string) => `${cell} is outside the grid.`,
    wall: (cell: string) => `${cell} is a wall.`,
    squeeze: (cell: string, from: string) =>
      `The move from ${from} to ${cell} squeezes between two walls.`,
    jump: (cell: string, from: string) => `No single move leads from ${from} to ${cell}.`,
    unlisted: (cell: string, from: string) =>
      `The move from ${from} to ${cell} is not in the direction order. If it is allowed, add it there.`,
    repeat: (cell: string) => `${cell} appears twice.`,
    'not-goal': (cell: string, goal: string) => `It ends at ${cell}, but the goal is ${goal}.`,
    direction: (cell: string, to: string) =>
      `The direction given at ${cell} does not match the move between it and ${to}, as the other cells number directions.`,
    branches: (cell: string) => `The marks branch at ${cell}, so they are not one path.`,
  },
  {
    'not-start': (cell, start) => `它从 ${cell} 出发，而起点是 ${start}。`,
    outside: (cell) => `${cell} 越界了。`,
    wall: (cell) => `${cell} 是墙。`,
    squeeze: (cell, from) => `从 ${from} 到 ${cell} 是从两堵墙之间挤过去的。`,
    jump: (cell, from) => `从 ${from} 一步走不到 ${cell}。`,
    unlisted: (cell, from) =>
      `从 ${from} 到 ${cell} 的方向不在方向顺序中。如果允许这样走，请把它加入方向顺序。`,
    repeat: (cell) => `${cell} 出现了两次。`,
    'not-goal': (cell, goal) => `它止于 ${cell}，而终点是 ${goal}。`,
    direction: (cell, to) =>
      `按其他各格的方向编号，${cell} 给出的方向与它和 ${to} 之间的走法不符。`,
    branches: (cell) => `标记在 ${cell} 分了叉，不是一条路径。`,
  },
);

export const WAYS = {
  reversed: bilingual('from the goal back to the start', '从终点倒着写到起点'),
  startAdded: bilingual('with the start left out', '省略了起点'),
  moves: bilingual('moves', '走法'),
  steps: bilingual('step numbers on the maze', '迷宫图上的步数'),
  transposed: bilingual('with rows and columns swapped', '行、列对调'),
  marks: (symbols: string) =>
    bilingual(`the marks ${symbols} on the maze`, `迷宫图上的标记 ${symbols}`),
};

export const SWAPPED = bilingual(
  'It is legal only with rows and columns swapped, so check that your program means it that way.',
  '只有把行、列对调它才合法，请确认程序确实是这样约定的。',
);

export const GOAL_LEFT_OUT = bilingual(
  'That is one move away. If the program reaches the goal without pushing it, print the goal too.',
  '只差一步。如果程序到达终点时没有让它入栈，请把终点也输出。',
);

export const STOPS_SHORT = bilingual(
  'Every move is legal that far. Unless the program has another goal, or its output was cut off, it stopped too soon or left a cell out.',
  '到此为止每一步都合法。如果程序的终点相同，输出也完整，那就是它过早地停下了，或者漏掉了格子。',
);

export const OTHER_MAZE = bilingual(
  'The program may have solved another maze.',
  '程序求解的可能是另一个迷宫。',
);

export function lengthRemark(length: number, shortest: number): Bilingual {
  if (length === shortest) return bilingual('No path is shorter.', '它是最短路径。');
  return bilingual(
    `It is not a shortest path: the shortest has ${counted(shortest, 'cell')}.`,
    `它不是最短路径：最短的只有 ${formatCount(shortest)} 格。`,
  );
}

export function orderName(order: readonly Direction[]): Bilingual {
  const chinese = order.map((name) => DIRECTION_NAMES['zh-CN'][DIRECTIONS.indexOf(name)]);
  return bilingual(order.join(', '), chinese.join('、'));
}

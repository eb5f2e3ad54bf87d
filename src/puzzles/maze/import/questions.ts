import { formatCell, type Cell } from '../../../core/cell';
import { bilingual, counted, type Bilingual } from '../../../core/language';
import { END_NAMES, quoted } from './names';
import type { End } from './reading';

const ZH = 'zh-CN';

/** Why a reading may be wrong. */
export const QUESTIONS = {
  eitherWall: (one: readonly string[], other: readonly string[]): Bilingual =>
    bilingual(
      `Either ${quoted(one).en} or ${quoted(other).en} may be the wall.`,
      `无法判断${quoted(one)[ZH]}和${quoted(other)[ZH]}哪个是墙。`,
    ),
  moreWalls: (symbols: readonly string[]): Bilingual =>
    bilingual(
      `${quoted(symbols).en} may be a wall or a passage, and the answer depends on it.`,
      `${quoted(symbols)[ZH]}可能是墙，也可能是通道，两者的答案不同。`,
    ),
  unlikeMaze: (symbols: readonly string[]): Bilingual =>
    bilingual(
      `This may not be a maze: nothing shows which of ${quoted(symbols).en} are walls.`,
      `这可能不是迷宫：无法判断${quoted(symbols)[ZH]}中哪些是墙。`,
    ),
  strayEnd: (end: End, cell: Cell): Bilingual =>
    bilingual(
      `Nothing marks the ${end}, so ${formatCell(cell)} is only a guess.`,
      `文件没有标出${END_NAMES[ZH][end]}，${formatCell(cell)} 只是猜测。`,
    ),
  otherMarks: (end: End, symbols: readonly string[]): Bilingual =>
    bilingual(
      `The ${end} may be at another cell marked ${quoted(symbols).en}.`,
      `${END_NAMES[ZH][end]}也可能在另一个标有${quoted(symbols)[ZH]}的格子。`,
    ),
  eitherOrigin: (line: number): Bilingual =>
    bilingual(
      `The ends on line ${line} fit whether they are counted from 0 or from 1.`,
      `第 ${line} 行的坐标从 0 起算或从 1 起算都说得通。`,
    ),
  cutOff: (line: number): Bilingual =>
    bilingual(
      `Line ${line} is too short for a row, and was left out. Check that the text is complete.`,
      `第 ${line} 行太短，不足一行，未读入。请检查内容是否完整。`,
    ),
  twoGrids: (line: number): Bilingual =>
    bilingual(
      `Line ${line} follows a gap, and may begin another maze. It was read as part of this one.`,
      `第 ${line} 行之前有空行，可能是另一个迷宫的开头，现已一并读入。`,
    ),
  unclearCells: (count: number): Bilingual =>
    bilingual(
      `The picture has ${counted(count, 'cell')} that could be dark or light.`,
      `图片中有 ${count} 格难以分辨深浅。`,
    ),
  hiddenCells: (count: number): Bilingual =>
    bilingual(
      `Marks in the picture hide about ${counted(count, 'cell')}. Check the walls around the start and the goal.`,
      `图片中的标记遮住了约 ${count} 格。请核对起点和终点周围的墙。`,
    ),
  openRim: bilingual(
    'The light edge of the picture was read as a passage, but it may be only a margin. If so, crop it off.',
    '图片四周的浅色部分被当作通道，但它也可能只是留白；若是留白，请先裁去。',
  ),
  noCells: bilingual(
    'This picture may not be a maze: it shows no regular cells, so each pixel became one.',
    '这张图片可能不是迷宫：找不到规则的格子，只好把每个像素当作一格。',
  ),
  noWayThrough: bilingual(
    'No path joins the ends, so the picture may be misread or may not be a maze.',
    '起点和终点之间没有通路，图片可能识别有误，也可能不是迷宫。',
  ),
};

import { markOf } from '../../../core/grid/marks';
import { PAGE_LENGTH } from '../../../core/search/paged-array';
import { DirtyBands, type Area } from '../../../renderer/kit/drawing/dirty-bands';
import {
  HEAT_COLOURS,
  heatLevel,
  type Colour,
  type Palette,
} from '../../../renderer/kit/drawing/palette';
import type { BitmapShape } from '../../../renderer/kit/drawing/shapes';
import { ShrunkCopies } from '../../../renderer/kit/drawing/shrunk-copies';
import type { Scene } from '../../../renderer/panes/board/painter';
import type { CellMirror } from '../../../renderer/state/runs/cell-mirror';
import type { Maze } from '../maze';

/** By mark. Too small for shapes, cells take their state's strong colour. */
const MARK_COLOURS: readonly Colour[] = [
  'corridor',
  'wall',
  'route',
  'chalk',
  'queue',
  'queue-soft',
];

/** Each colour as the four bytes of a pixel. */
function pixelsOf(colours: readonly Colour[], palette: Palette): Uint32Array {
  const pen = new OffscreenCanvas(colours.length, 1).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  colours.forEach((colour, x) => {
    pen.fillStyle = palette.colours[colour];
    pen.fillRect(x, 0, 1, 1);
  });
  return new Uint32Array(pen.getImageData(0, 0, colours.length, 1).data.buffer);
}

function pageDiffers(a: Uint8Array, b: Uint8Array, page: number): boolean {
  const start = page * PAGE_LENGTH;
  // The last page need not be whole words, and is cheap to paint.
  if (start + PAGE_LENGTH > a.length) return true;
  const wordsA = new Int32Array(a.buffer, start, PAGE_LENGTH / 4);
  const wordsB = new Int32Array(b.buffer, start, PAGE_LENGTH / 4);
  for (let word = 0; word < wordsA.length; word++) if (wordsA[word] !== wordsB[word]) return true;
  return false;
}

/** What the pixels were made from. */
interface Source {
  readonly marks: CellMirror<Uint8Array>;
  readonly marksVersion: number;
  readonly visitsVersion: number;
  readonly heat: boolean;
  readonly palette: Palette;
}

/** The maze at one pixel a cell. Only the part that changed is painted again. */
export class MazeBitmap {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);
  private shrunk = new ShrunkCopies(this.image);
  private markPixels: Uint32Array = new Uint32Array();
  private heatPixels: Uint32Array = new Uint32Array();
  private source?: Source;

  update(scene: Scene<Maze>): BitmapShape {
    const { run, heat, palette, puzzle } = scene;
    if (this.canvas.width !== puzzle.cols || this.canvas.height !== puzzle.rows || !this.source)
      this.resize(puzzle);
    if (palette !== this.source?.palette) this.mixColours(palette);
    const changed = new DirtyBands();
    for (const page of this.stalePages(scene)) this.paintPage(scene, page, changed);
    for (const area of changed.take()) this.upload(area);
    const { marks, visits } = run;
    this.source = {
      marks,
      marksVersion: marks.version,
      visitsVersion: visits.version,
      heat,
      palette,
    };
    return { bitmap: this.canvas, shrunkBy: (factor) => this.shrunk.by(factor) };
  }

  private stalePages({ run: { marks, visits }, heat, palette }: Scene<Maze>): number[] {
    const { source } = this;
    const allPages = (): number[] => marks.pagesChangedSince(-1);
    if (source?.palette !== palette || source.heat !== heat) return allPages();
    if (source.marks === marks) {
      const heated = heat ? visits.pagesChangedSince(source.visitsVersion) : [];
      return [...new Set([...marks.pagesChangedSince(source.marksVersion), ...heated])];
    }
    // A new run, as after an edit, mostly looks like the old one.
    const unpainted = new Set(source.marks.pagesChangedSince(source.marksVersion));
    return allPages().filter(
      (page) => heat || unpainted.has(page) || pageDiffers(source.marks.data, marks.data, page),
    );
  }

  private resize({ rows, cols }: Maze): void {
    this.image = new ImageData(cols, rows);
    this.shrunk = new ShrunkCopies(this.image);
    Object.assign(this.canvas, { width: cols, height: rows });
    this.source = undefined;
  }

  private mixColours(palette: Palette): void {
    const byMark = pixelsOf(MARK_COLOURS, palette);
    this.markPixels = Uint32Array.from({ length: 256 }, (_, byte) => byMark[markOf(byte)] ?? 0);
    this.heatPixels = pixelsOf(HEAT_COLOURS, palette);
  }

  private paintPage({ run, heat }: Scene<Maze>, page: number, changed: DirtyBands): void {
    const { markPixels, heatPixels } = this;
    const { width, data } = this.image;
    const pixels = new Uint32Array(data.buffer);
    const marks = run.marks.data;
    const visits = run.visits.data;
    const end = Math.min(marks.length, (page + 1) * PAGE_LENGTH);
    for (let index = page * PAGE_LENGTH; index < end;) {
      const row = Math.floor(index / width);
      const rowStart = row * width;
      let first = -1;
      let last = -1;
      for (const rowEnd = Math.min(end, rowStart + width); index < rowEnd; index++) {
        const isHeated = heat && visits[index] > 0;
        const pixel = isHeated ? heatPixels[heatLevel(visits[index])] : markPixels[marks[index]];
        if (pixel === pixels[index]) continue;
        pixels[index] = pixel;
        if (first < 0) first = index;
        last = index;
      }
      if (first >= 0)
        changed.add({ x: first - rowStart, y: row, width: last - first + 1, height: 1 });
    }
  }

  private upload(area: Area): void {
    const { x, y, width, height } = area;
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, x, y, width, height);
    this.shrunk.touch(area);
  }
}

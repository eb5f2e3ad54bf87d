import { DirtyBands, type Area } from './dirty-bands';
import { hiddenPen } from './picture';

interface Copy {
  readonly pen: CanvasRenderingContext2D;
  /** What has changed in the image since it was copied. */
  readonly stale: DirtyBands;
}

/**
 * An image at a half, a quarter and so on of its size. A canvas makes these too, to draw an image
 * small, but all over again after any change. Here only the changed part is shrunk again.
 */
export class ShrunkCopies {
  private readonly copies = new Map<number, Copy>();

  constructor(private readonly image: ImageData) {}

  touch(area: Area): void {
    for (const { stale } of this.copies.values()) stale.add(area);
  }

  /** `factor` is a power of two. */
  by(factor: number): HTMLCanvasElement {
    const { image } = this;
    const up = (length: number): number => Math.ceil(length / factor);
    const { pen, stale } = this.copies.get(factor) ?? {
      pen: hiddenPen({ width: up(image.width), height: up(image.height) }),
      stale: new DirtyBands().add({ x: 0, y: 0, width: image.width, height: image.height }),
    };
    this.copies.set(factor, { pen, stale });
    pen.imageSmoothingQuality = 'medium';
    for (const area of stale.take()) {
      const [x, y] = [area.x, area.y].map((edge) => Math.floor(edge / factor));
      const [width, height] = [up(area.x + area.width) - x, up(area.y + area.height) - y];
      const part = hiddenPen({ width: width * factor, height: height * factor });
      part.putImageData(image, -x * factor, -y * factor);
      pen.clearRect(x, y, width, height);
      pen.drawImage(part.canvas, x, y, width, height);
    }
    return pen.canvas;
  }
}

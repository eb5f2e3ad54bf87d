/** Enough rows that a picture has few bands, and so few that each follows a change closely. */
const BAND_ROWS = 128;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The pixels of an image that have changed, as one box in each band of its rows. */
export class DirtyBands {
  private readonly bands = new Map<number, Area>();

  add(area: Area): this {
    const end = area.y + area.height;
    for (let y = area.y; y < end;) {
      const band = Math.floor(y / BAND_ROWS);
      const bottom = Math.min(end, (band + 1) * BAND_ROWS);
      const part = { ...area, y, height: bottom - y };
      this.bands.set(band, around(part, this.bands.get(band) ?? part));
      y = bottom;
    }
    return this;
  }

  /** Returns the boxes, and forgets them. */
  take(): Area[] {
    const areas = [...this.bands.values()];
    this.bands.clear();
    return areas;
  }
}

function around(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

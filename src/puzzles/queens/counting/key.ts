import { FIRST_KEY_BIT, TIE_BIT, type Geometry } from './geometry';

const BIT_PLACES = 16;

/**
 * The diagonals that two lists of halves are sorted by. They should be those that both lists use
 * most, which depends on the columns. Each bit of the key may therefore change places with the same
 * bit of one byte of the rest, which is cheap enough to do for every half.
 */
export class Key {
  /** The bits of the rest that change places with the key's. */
  swaps = 0;
  /** The key's bits, from the least contested to the most. */
  readonly order: Int32Array;

  constructor(private readonly geometry: Geometry) {
    this.order = new Int32Array(geometry.keyBits);
  }

  /** `left` and `right` are the columns of the top half. */
  choose(left: number, right: number): void {
    const { order, geometry } = this;
    const columns = geometry.columnsOfTop(left, right);
    this.swaps = 0;
    for (let place = 0; place < order.length; place++) {
      let most = geometry.clashesOn(FIRST_KEY_BIT + place, columns);
      let swap = 0;
      for (let bit = place; bit < TIE_BIT && place < 8; bit += 8) {
        const clashes = geometry.clashesOn(bit, columns);
        if (clashes <= most) continue;
        most = clashes;
        swap = 1 << bit;
      }
      this.swaps |= swap;
      order[place] = most * BIT_PLACES + place;
    }
    order.sort();
    for (let at = 0; at < order.length; at++) order[at] = 1 << (order[at] % BIT_PLACES);
  }
}

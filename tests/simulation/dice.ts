/** A seeded source of chance: a 32-bit counter, scrambled. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number) {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  percent(chance: number) {
    return this.below(10_000) < chance * 100;
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)]!;
  }
}

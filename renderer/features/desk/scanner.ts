import { readClaimReference, type ClaimReference } from '../claims/claim-reference';

/** A scanner types far faster than this, and a person far slower. */
const MAX_PAUSE_MS = 100;
const MAX_LENGTH = 20;

/** Picks a scanned ticket out of the keys pressed, wherever the focus is and whatever the layout. */
export class Scanner {
  #typed = '';
  #lastAtMs = 0;

  /** Returns the ticket upon the Enter that ends it. */
  hear(code: string, atMs: number): ClaimReference | null {
    const before = atMs - this.#lastAtMs > MAX_PAUSE_MS ? '' : this.#typed;
    const sign = /^(?:Minus|NumpadSubtract)$/.test(code) ? '-' : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    this.#lastAtMs = atMs;
    this.#typed = sign ? (before + sign).slice(-MAX_LENGTH) : '';
    return code.endsWith('Enter') && before.includes('-') ? readClaimReference(before) : null;
  }
}

export interface Booking {
  number: number;
  pickupCode?: string;
}

/** A scanner types far faster than this, and a person far slower. */
const MAX_PAUSE_MS = 100;
const MAX_LENGTH = 20;

/** `12`, `№ 12`, the payment reference `OB-12`, or what a ticket's QR code holds: `12-345678`. */
export function readBooking(text: string): Booking | null {
  const found = /^(?:№|#|ob-?)?\s*0*([1-9]\d{0,8})(?:[\s–-]+(\d{3})[\s-]?(\d{3}))?$/i.exec(text.trim());
  if (!found) return null;
  const [, number, head, tail] = found;
  return { number: Number(number), pickupCode: head && `${head}${tail}` };
}

/** Picks a scanned ticket out of the keys pressed, wherever the focus is and whatever the layout. */
export class Scanner {
  #typed = '';
  #lastAtMs = 0;

  /** Returns the booking upon the Enter that ends it. */
  hear(code: string, atMs: number): Booking | null {
    const before = atMs - this.#lastAtMs > MAX_PAUSE_MS ? '' : this.#typed;
    const sign = /^(?:Minus|NumpadSubtract)$/.test(code) ? '-' : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    this.#lastAtMs = atMs;
    this.#typed = sign ? (before + sign).slice(-MAX_LENGTH) : '';
    return code.endsWith('Enter') && before.includes('-') ? readBooking(before) : null;
  }
}

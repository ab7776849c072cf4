import { readClaimReference, type ClaimReference } from './claim-reference';

/** A person's digit appears this much late, which is too little to notice. A scanner's second key comes sooner. */
const FIRST_PAUSE_MS = 50;
const LATER_PAUSE_MS = 100;
/** After quick digits and a hyphen it is hardly a person, and a wireless scanner may stall. */
const STALL_MS = 400;
/** Windows stamps keys in steps of this much. */
const TICK_MS = 16;

const TICKET = /^\d{1,9}-\d{6}$/;
/** The ticket of an office with a site is a link that ends in the same figures. */
const LINK = 'http';
const START_OF_TICKET = /^(\d{1,9}(-\d{0,6})?|h|ht|htt|http.{0,250})$/;
const END_OF_LINK = /^http.*\D(\d{1,9}-\d{6})$/;
/** Any other character of a link. */
const OTHER = '?';
const MODIFIER = /^(Shift|Alt|AltGraph|Control|CapsLock)$/;
/** What scanners are set to send after a code. */
const SUFFIX = /^(Enter|NumpadEnter|Tab)$/;

export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'timeStamp'> &
  Partial<Pick<KeyboardEvent, 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey' | 'repeat'>>;

function isPlain({ ctrlKey, altKey, metaKey, shiftKey, repeat }: Key): boolean {
  return !(ctrlKey || altKey || metaKey || shiftKey || repeat);
}

/** By the key's place, so that the layout does not matter. */
function signOf(key: Key): string | undefined {
  if (key.key.length > 1 || !isPlain(key)) return undefined;
  if (/^(Minus|NumpadSubtract)$/.test(key.code)) return '-';
  return /^(?:Digit|Numpad|Key)([\dHTP])$/.exec(key.code)?.[1]?.toLowerCase();
}

function textOf(keys: Key[]): string {
  return keys.map((key) => signOf(key) ?? OTHER).join('');
}

/** How many of the keys a person pressed: all, or those before a ticket that came at a scanner's even pace. */
function countTyped(keys: Key[]): number {
  const text = textOf(keys);
  if (!TICKET.test(text)) return keys.length;
  const pausesMs = keys.map(({ timeStamp }, index) => timeStamp - (keys[index - 1]?.timeStamp ?? timeStamp));
  const hyphen = text.indexOf('-');
  const inCodeMs = pausesMs.slice(hyphen);
  if (inCodeMs.filter((ms) => ms > FIRST_PAUSE_MS).length > inCodeMs.length / 2) return keys.length;
  const breakMs = 2 * Math.max(...inCodeMs) + TICK_MS;
  return Math.max(
    0,
    pausesMs.findLastIndex((ms) => ms > breakMs),
  );
}

/** A scanner is a very fast keyboard. This holds back keys that may be a ticket, until it is clear who pressed them. */
export class Scanner {
  #held: Key[] = [];
  #suffixUntilMs = -Infinity;

  constructor(private readonly found: { scan(ticket: ClaimReference): void; typing(keys: Key[]): void }) {}

  /** How long after the last key to call `settle`. */
  get patienceMs(): number {
    if (this.#inLink && !END_OF_LINK.test(this.#text)) return STALL_MS;
    if (!this.#inLink && this.#text.includes('-') && !TICKET.test(this.#text)) return STALL_MS;
    return this.#held.length > 1 ? LATER_PAUSE_MS : FIRST_PAUSE_MS;
  }

  get #text(): string {
    return textOf(this.#held);
  }

  get #inLink(): boolean {
    return this.#text.startsWith(LINK);
  }

  /** Returns whether the key must be kept from the page. */
  hear(key: Key): boolean {
    const pauseMs = key.timeStamp - (this.#held.at(-1)?.timeStamp ?? key.timeStamp);
    if (pauseMs > this.patienceMs) this.settle();
    if (this.#inLink && MODIFIER.test(key.key)) return true;
    const sign = signOf(key) ?? (this.#inLink && key.key.length === 1 ? OTHER : undefined);
    if (!sign) this.settle();
    if (!sign) return this.#isSuffix(key);
    if (!START_OF_TICKET.test(this.#text + sign)) {
      if (this.#held.length > 0) this.found.typing(this.#held.splice(0));
      return false;
    }
    this.#held.push(key);
    return true;
  }

  /** Hands over the held keys: as a scan those that make a whole ticket, and the rest as typing. */
  settle(): void {
    const keys = this.#held.splice(0);
    const inLink = END_OF_LINK.exec(textOf(keys))?.[1];
    const typed = inLink ? 0 : countTyped(keys);
    const [ticket, last] = [readClaimReference(inLink ?? textOf(keys.slice(typed))), keys.at(-1)];
    if (!last) return;
    if (!ticket) return this.found.typing(keys);
    this.found.typing(keys.slice(0, typed));
    this.#suffixUntilMs = last.timeStamp + 2 * LATER_PAUSE_MS;
    this.found.scan(ticket);
  }

  /** A suffix of two keys comes at the scanner's pace. An Enter that comes later is the person's. */
  #isSuffix(key: Key): boolean {
    if (!SUFFIX.test(key.code) || !isPlain(key) || key.timeStamp > this.#suffixUntilMs) return false;
    this.#suffixUntilMs = key.timeStamp + FIRST_PAUSE_MS;
    return true;
  }
}

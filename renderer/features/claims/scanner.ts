import { readClaimReference, type ClaimReference } from './claim-reference';

/** A person's digit appears this much late, which is too little to notice. A scanner's second key comes sooner. */
const FIRST_PAUSE_MS = 50;
const LATER_PAUSE_MS = 100;
/** After quick digits and a hyphen it is hardly a person, and a wireless scanner may stall. */
const STALL_MS = 400;

const TICKET = /^\d{1,9}-\d{6}$/;
const START_OF_TICKET = /^\d{1,9}(-\d{0,6})?$/;
/** What scanners are set to send after a code. */
const SUFFIX = /^(Enter|NumpadEnter|Tab)$/;

export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'timeStamp'> &
  Partial<Pick<KeyboardEvent, 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey' | 'repeat'>>;

/** By the key's place, so that the layout does not matter. */
function signOf({ key, code, ctrlKey, altKey, metaKey, shiftKey, repeat }: Key): string | undefined {
  if (key.length > 1 || ctrlKey || altKey || metaKey || shiftKey || repeat) return undefined;
  return /^(Minus|NumpadSubtract)$/.test(code) ? '-' : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** A scanner is a very fast keyboard. This holds back keys that may be a ticket, until it is clear who pressed them. */
export class Scanner {
  #held: Key[] = [];
  #scannedAtMs = -Infinity;

  constructor(private readonly found: { scan(ticket: ClaimReference): void; typing(keys: Key[]): void }) {}

  /** How long after the last key to call `settle`. */
  get patienceMs(): number {
    if (this.#text.includes('-') && !TICKET.test(this.#text)) return STALL_MS;
    return this.#held.length > 1 ? LATER_PAUSE_MS : FIRST_PAUSE_MS;
  }

  get #text(): string {
    return this.#held.map(signOf).join('');
  }

  /** Returns whether the key must be kept from the page. */
  hear(key: Key): boolean {
    const sign = signOf(key);
    const pauseMs = key.timeStamp - (this.#held.at(-1)?.timeStamp ?? key.timeStamp);
    if (!sign || pauseMs > this.patienceMs) this.settle();
    if (!sign) return SUFFIX.test(key.code) && key.timeStamp - this.#scannedAtMs <= 2 * LATER_PAUSE_MS;
    if (!START_OF_TICKET.test(this.#text + sign)) {
      this.found.typing(this.#held.splice(0));
      return false;
    }
    this.#held.push(key);
    return true;
  }

  /** Hands over the held keys: as a scan if they make a whole ticket, or else as typing. */
  settle(): void {
    const [keys, last] = [this.#held, this.#held.at(-1)];
    if (!last) return;
    const ticket = TICKET.test(this.#text) && readClaimReference(this.#text);
    this.#held = [];
    if (!ticket) return this.found.typing(keys);
    this.#scannedAtMs = last.timeStamp;
    this.found.scan(ticket);
  }
}

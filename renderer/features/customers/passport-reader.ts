import { readPassportLines } from '#shared/customers/passport-lines';
import type { ShownCustomer } from '#shared/customers/shown';
import type { Key } from '../claims/scanner';

/** A person's capital letter appears this much late, unless they press another key first. */
const FIRST_PAUSE_MS = 150;
/** Once it is hardly a person, the reader may stall. */
const STALL_MS = 700;
/** A reader may send two keys after its last line. An Enter that comes later is the person's. */
const SUFFIX_MS = 250;
/** No name or number that a person types has this many capitals and digits in a row. */
const SURELY_READER = 20;
const LIKELY_READER = 10;
const MAX_SIGNS = 200;

/** The kind of document, the state that issued it, and then anything. */
const START_OF_LINES = /^[PIACV]([A-Z\d<]([A-Z<]{1,3}|[A-Z<]{3}[A-Z\d<]+)?)?$/;
const LINE_END = /^(Enter|NumpadEnter|Tab)$/;
const MODIFIER = /^(Shift|CapsLock)/;

/** By the key's place, so that the layout does not matter. */
function signOf({ key, code, shiftKey, ctrlKey, altKey, metaKey, repeat }: Key): string | undefined {
  if (ctrlKey || altKey || metaKey || repeat) return undefined;
  const isCapital = shiftKey || key !== key.toLowerCase();
  if (key === '<' || (code === 'Comma' && isCapital)) return '<';
  if (/^\d$/.test(key)) return key;
  return isCapital ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

interface Outcomes {
  /** Undefined for lines that are cut short or misread. */
  read(shown: ShownCustomer | undefined): void;
  typing(keys: Key[]): void;
}

/**
 * A passport reader is a very fast keyboard, and its letters and Enters would work the desk. This holds back keys
 * that may be a document's lines, until it is clear who pressed them.
 */
export class PassportReader {
  #held: Key[] = [];
  #text = '';
  #suffixUntilMs = -Infinity;

  constructor(private readonly found: Outcomes) {}

  /** How long after the last key to call `settle`. */
  get patienceMs(): number {
    return this.#text.includes('<') || this.#text.length >= LIKELY_READER ? STALL_MS : FIRST_PAUSE_MS;
  }

  /** Returns whether the key must be kept from the page. */
  hear(key: Key): boolean {
    if (MODIFIER.test(key.code)) return false;
    const isLineEnd = LINE_END.test(key.code);
    if (isLineEnd && key.timeStamp <= this.#suffixUntilMs) return true;
    const isReader = this.#text.length >= SURELY_READER;
    const sign = signOf(key);
    // Even a misread sign is not the page's.
    if (isReader && !sign) return true;
    if (!sign || this.#text.length >= MAX_SIGNS || !START_OF_LINES.test(this.#text + sign)) {
      this.settle();
      if (!sign || !START_OF_LINES.test(sign)) return false;
    }
    this.#held.push(key);
    this.#text += sign;
    if (readPassportLines(this.#text)) {
      this.#suffixUntilMs = key.timeStamp + SUFFIX_MS;
      this.settle();
    }
    return true;
  }

  /** Hands over the held keys: as a document, or as a person's typing. */
  settle(): void {
    const [keys, text] = [this.#held.splice(0), this.#text];
    this.#text = '';
    if (text.length >= SURELY_READER) this.found.read(readPassportLines(text));
    else if (keys.length > 0) this.found.typing(keys);
  }
}

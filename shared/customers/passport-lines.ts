import { parse, type FieldName, type ParseResult } from 'mrz';
import type { ShownCustomer } from './shown';

/** The length of a line, by that of all: a passport's two lines, an ID card's three, and an older card's two. */
const LINE_LENGTHS: Record<number, number> = { 88: 44, 90: 30, 72: 36 };

/** Russia's internal passport writes each Cyrillic letter as one sign, and has no last day. */
const RUSSIAN_INTERNAL = 'PNRUS';
const SIGNS = 'ABVGDE2JZIQKLMNOPRSTUFHC34WXY9678';
const LETTERS = 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ';

const NO_DATE = '<<<<<<';

function capitalized(name: string): string {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

/** A document with no last day has fillers in place of it and of its check digit. */
function checkDigitsHold({ details }: ParseResult, hasNoExpiry: boolean): boolean {
  const spared: (FieldName | null)[] = hasNoExpiry ? ['expirationDateCheckDigit'] : [];
  return details.every(
    ({ field, valid }) => valid || !field?.endsWith('CheckDigit') || spared.includes(field),
  );
}

/** Its number has ten digits, so the last of its series stands apart, in the optional data. */
function inRussianInternal([top = '', bottom = '']: string[]): ShownCustomer {
  return {
    name: capitalized(top.slice(5).replaceAll(/\w/g, (sign) => LETTERS.charAt(SIGNS.indexOf(sign)))),
    document: `${bottom.slice(0, 3)}${bottom.charAt(28)} ${bottom.slice(3, 9)}`,
  };
}

/**
 * The ID in the machine-readable lines of a passport or an ID card (ICAO 9303), given without line breaks.
 * Undefined if they are not whole, or a check digit is wrong.
 */
export function readPassportLines(text: string): ShownCustomer | undefined {
  const length = LINE_LENGTHS[text.length];
  if (!length) return undefined;
  const lines = Array.from({ length: text.length / length }, (_, line) =>
    text.slice(line * length, (line + 1) * length),
  );
  const read = parse(lines);
  const { lastName, firstName, expirationDate } = read.fields;
  if (!checkDigitsHold(read, expirationDate === NO_DATE) || !read.documentNumber) return undefined;
  if (text.startsWith(RUSSIAN_INTERNAL)) return inRussianInternal(lines);
  const name = capitalized(`${lastName ?? ''} ${firstName ?? ''}`);
  if (!name) return undefined;
  const expiresOn = expirationDate?.replace(/^(\d\d)(\d\d)(\d\d)$/, '20$1-$2-$3');
  return {
    name,
    document: read.documentNumber,
    expiresOn: expiresOn && Date.parse(expiresOn) ? expiresOn : undefined,
  };
}

import { trimmed, type Decimal } from '../money/amount';

/**
 * A list of notes as it is typed: `5000; 1 000; 0,5`, `100, 50, 20` or `100 50 0.25`.
 * Null if a part is not a sum above zero, or could be read in two ways, as `1,000` and `100,50` can.
 */
export function readNotes(typed: string): Decimal[] | null {
  const text = typed.trim();
  const parts = /;|,\s/.test(text) ? text.split(/;|,\s/) : text.split(/\s+/);
  const values = parts.map((part) => part.replace(/\s(?=\d{3}\b)/g, '').trim()).filter(Boolean);
  const readable = values.every((value) => /^([1-9]\d*(\.\d{1,2}|,\d)?|0[.,]\d*[1-9]0*)$/.test(value));
  return readable ? values.map((value) => trimmed(value.replace(',', '.'))) : null;
}

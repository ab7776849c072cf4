import { isUtf8 } from 'node:buffer';
import type { Progress } from '../tasks/progress';
import { unreadable } from './grid';

const MAX_LINE_LENGTH = 10_000;
const SLICE_BYTES = 16 * 1024;

/** A file's text, a piece at a time. Russian Excel and banks' programs write either UTF-8 or windows-1251. */
export function* textOf(
  file: Uint8Array,
  progress: Progress,
  encoding = isUtf8(file) ? 'utf-8' : 'windows-1251',
): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (let start = 0; start < file.length; start += SLICE_BYTES) {
    progress.report(start, file.length);
    yield decoder.decode(file.subarray(start, start + SLICE_BYTES), { stream: true });
  }
}

/** The lines of a text, without their ends. */
export function* linesOf(pieces: Iterable<string>, maxLength = MAX_LINE_LENGTH): Generator<string> {
  let [rest, passed] = ['', 0];
  for (const piece of pieces) {
    // A return at the very end may be the first half of a line's end.
    const lines = (rest + piece).split(/\r\n|\r(?!$)|\n/);
    const long = lines.findIndex((line) => line.length > maxLength);
    if (long >= 0) {
      throw unreadable({
        ru: `Строка ${passed + long + 1} длиннее ${maxLength} знаков`,
        en: `Row ${passed + long + 1} is longer than ${maxLength} characters`,
      });
    }
    rest = lines.pop() ?? '';
    passed += lines.length;
    yield* lines;
  }
  if (rest) yield rest.replace(/\r$/, '');
}

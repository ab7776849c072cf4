import MaskedPattern from 'imask/esm/masked/pattern';
import { withoutSeparators } from '#shared/requisites/separators';

/** imask's own `*` takes any character, and its `a` takes × and ÷. */
const tokens = { '0': /\d/, a: /\p{L}/u, '*': /[\p{L}\d]/u };

/**
 * Lays characters out by a mask, in which `0` is a digit, `a` a letter and `*` either. imask drops
 * what does not fit, which makes another number of it; here the answer is then null.
 */
export function layOut(mask: string, characters: string): string | null {
  const masked = new MaskedPattern({ mask, definitions: tokens });
  masked.resolve(characters, { input: true, raw: true });
  return withoutSeparators(masked.value) === characters ? masked.value : null;
}

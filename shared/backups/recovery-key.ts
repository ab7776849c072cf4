import type { Localized } from '../i18n/language';

export const IDENTITY_PREFIX = 'AGE-SECRET-KEY-1';
const SIGNS = 58;
/** Room for a key file with its comments. */
export const MAX_TYPED_KEY_LENGTH = 2000;

/** Cyrillic letters that look like Latin ones, then signs that no key has and are read for ones that it does. */
const MISREAD = 'АВЕКМНОРСТУХ' + 'BIO1';
const MEANT = 'A8EKMH0PCTYX' + '8L0L';

/** The age identity in what a person typed or a key file holds, or what is wrong with it. Its checksum is not tried. */
export function identityIn(typed: string): string | Localized {
  const signs = typed
    .replace(/^\s*#.*$/gm, '')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./gu, (sign) => MEANT[MISREAD.indexOf(sign)] ?? sign)
    .replace(/^AGESECRETKEYL/, '');
  if (/[^A-Z\d]/.test(signs)) {
    return {
      ru: 'В ключе только латинские буквы и цифры. Переключите раскладку.',
      en: 'A key has only Latin letters and digits. Switch the keyboard layout.',
    };
  }
  if (signs.length === SIGNS) return IDENTITY_PREFIX + signs;
  return {
    ru: `После ${IDENTITY_PREFIX} должно быть ${SIGNS} знаков, а введено ${signs.length}.`,
    en: `There must be ${SIGNS} signs after ${IDENTITY_PREFIX}, and there are ${signs.length}.`,
  };
}

/** The key as it is printed: its prefix, then lines of three groups of five signs. */
export function linesOf(identity: string): string[] {
  const lines = identity.slice(IDENTITY_PREFIX.length).match(/.{1,15}/g) ?? [];
  return [IDENTITY_PREFIX, ...lines.map((line) => line.replace(/.{5}(?!$)/g, '$& '))];
}

import transliterate from '@sindresorhus/transliterate';
import { inOneAlphabet } from './look-alikes';

const MAX_WORDS = 8;

/** Letters of Central Asian alphabets, and the Russian ones that transliterations disagree on. */
const PLAIN_CYRILLIC = new Map(
  'ә:а ғ:г қ:к ң:н ө:о ұ:у ү:у һ:kh ў:у ҳ:kh ҷ:дж ӣ:и ӯ:у ё:е х:kh ц:ts щ:sh'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(2)]),
);

/** Brings the Latin spellings of one sound to one letter, in this order. The letters j, q and w end up as ж, ч and ш. */
const SOUNDS: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/w|(?<=[oe])ff$/g, 'v'],
  [/x/g, 'ks'],
  [/kh/g, 'h'],
  [/q|(?<!t)c(?![heiyz])/g, 'k'],
  [/dzh|dj|zh|ž/g, 'J'],
  [/shch|shtch|chtch|(?<!t)sch|shh?|[šş]/g, 'w'],
  [/tsch|t?ch|[čç]/g, 'q'],
  [/t[scz]|cz/g, 'c'],
  [/gu(?=[ei])/g, 'g'],
  [/ou/g, 'u'],
  [/[yj]/g, 'i'],
  [/J/g, 'j'],
  [/i+[eo]/g, 'e'],
  [/(?<=nd)er$/g, 'r'],
  [/(.)\1+/g, '$1'],
];

function folded(word: string): string {
  const plain = inOneAlphabet(word).replaceAll(/[^a-z]/gu, (letter) => PLAIN_CYRILLIC.get(letter) ?? letter);
  const latin = plain.replaceAll(/[^a-zžšşčç]+/gu, (letters) => transliterate(letters).toLowerCase());
  return SOUNDS.reduce(
    (spelled, [pattern, sound]) => spelled.replaceAll(pattern, sound),
    latin.replaceAll(/\P{L}/gu, ''),
  );
}

/**
 * A name's words, spelled so that Юлия, Iuliia and Yulia are one. An initial is a word of one letter.
 * Stored keys are made of them, so a change here needs a migration.
 */
export function nameWords(name: string): string[] {
  const written = name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/['’ʼʻ`\p{M}\p{Cf}]/gu, '');
  return (written.match(/\p{L}+\.?/gu) ?? [])
    .slice(0, MAX_WORDS)
    .map((word) => {
      const letters = folded(word.replace('.', ''));
      return /^.$|^..?\.$/u.test(word) ? letters.slice(0, 1) : letters;
    })
    .filter((word) => word !== '');
}

/** Equal for one name in any alphabet and order of words. It is a key, and not for showing. */
export function normalName(name: string): string {
  return nameWords(name).sort().join(' ');
}

import { nameWords } from './name-words';
import { outline, PATRONYMIC, startsLike } from './names';
import { inRussian } from './ukrainian-names';

// Names that are alike have one word's outline in common, and each other word of the shorter begins like one of the
// longer. So an index keeps a name under each word with the first letters of two others, or of the only other.

/** A letter that no alphabet's table has turned into Latin counts as `*`. */
const ANY_START = '*abcdefghijklmnopqrstuvwxyz'.split('');

function startOf(word: string): string {
  return /^[a-z]/.exec(word)?.[0] ?? '*';
}

/** Each way to take a letter from two of these sets. */
function byTwos(sets: string[][]): string[] {
  return sets.flatMap((set, index) => {
    const later = [...new Set(sets.slice(index + 1).flat())];
    return set.flatMap((one) => later.map((other) => (one < other ? one + other : other + one)));
  });
}

function keysOf(name: string, lettersFor: (others: string[][]) => string[]): string[] {
  const words = nameWords(name);
  if (words.length === 1) return words.map(outline);
  const starts = words.map((word) => [...new Set([word, inRussian(word)].map(startOf))]);
  const keys = words.flatMap((word, index) => {
    const anchor = outline(word);
    return word.length === 1
      ? []
      : lettersFor(starts.toSpliced(index, 1)).map((letters) => `${anchor} ${letters}`);
  });
  return [...new Set(keys)];
}

/** Names that are the same have this key in common, and few others do. */
export function keyOfSame(name: string): string {
  const words = nameWords(name).filter((word) => !PATRONYMIC.test(word));
  return `= ${words.sort().join(' ')}`;
}

/** The keys under which an index keeps a name. */
export function nameKeys(name: string): string[] {
  return [
    keyOfSame(name),
    ...keysOf(name, (others) => (others.length === 1 ? others.flat() : byTwos(others))),
  ];
}

/** Every name that is the same as this one, or near it, is kept under at least one of these. */
export function keysToSeek(name: string): string[] {
  return keysOf(name, (others) => {
    const alike = others.map((starts) => starts.flatMap(startsLike));
    return [...alike.flat(), ...byTwos(alike.length === 1 ? [...alike, ANY_START] : alike)];
  });
}

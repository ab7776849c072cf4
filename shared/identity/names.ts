import { nameWords } from './name-words';
import { inRussian } from './ukrainian-names';

/** `near` may be one person or two, which only somebody who sees both names can say. */
export type NameLikeness = 'same' | 'near' | 'different';

export const PATRONYMIC = /(?:iq|vna|iqna)$|^(?:ogli|oglu|ugli|uli|ulu|[kg]izi|.)$/;

/** Pairs of letters with which one word may begin in two spellings: Yevgeny and Е., Zhanna and Jeanne, Hanna and Ганна. */
const ALIKE_STARTS = 'ie ij jz jd ws wq qc qk qt ct cs ck hk hg ao ou ae ft'.split(' ');

export function startsLike([first = '']: string): string[] {
  return [
    first,
    ...ALIKE_STARTS.filter((pair) => pair.includes(first)).map((pair) => pair.replace(first, '')),
  ];
}

function startAlike(one: string, other: string): boolean {
  const [a, b] = [one.charAt(0), other.charAt(0)];
  return a === b || ALIKE_STARTS.includes(a + b) || ALIKE_STARTS.includes(b + a);
}

/** What is left of a word when languages disagree on it: Mohammed and Muhammad, Serhii and Sergei, Raximov and Рахимов. */
export function outline(word: string): string {
  if (word.length < 4) return word;
  return inRussian(word)
    .replaceAll(/[aeiou]+/g, 'a')
    .replaceAll(/h|ks/g, 'g');
}

const areRespelled = (one: string, other: string): boolean =>
  startAlike(inRussian(one), inRussian(other)) && outline(one) === outline(other);

/** A letter is wrong, missing or extra, or two have changed places. */
function differByOneSlip(one: string, other: string): boolean {
  if (Math.max(one.length, other.length) < 4) return false;
  let same = 0;
  while (same < one.length && one[same] === other[same]) same += 1;
  const [a, b] = [one.slice(same), other.slice(same)];
  const swapped = `${b.charAt(1)}${b.charAt(0)}${b.slice(2)}`;
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || a === swapped;
}

const inFull = (one: string, other: string): boolean => one.length > 1 && other.length > 1;

/** The ways in which two words pair off, the surest first. */
const PAIRINGS = {
  equal: (one, other) => inFull(one, other) && one === other,
  respelled: (one, other) => inFull(one, other) && areRespelled(one, other),
  slipped: (one, other) => inFull(one, other) && startAlike(one, other) && differByOneSlip(one, other),
  initial: (one, other) => !inFull(one, other) && one[0] === other[0],
  respelledInitial: (one, other) => !inFull(one, other) && startAlike(one, other),
} satisfies Record<string, (one: string, other: string) => boolean>;
type Pairing = keyof typeof PAIRINGS;

/** How each word of the shorter name is found in the longer, and what that has besides. Null if one is not found. */
function pairOff(one: string[], other: string[]): { pairs: Pairing[]; extra: string[] } | null {
  const [fewer = [], extra = []] = [[...one].sort(), [...other].sort()].sort(
    (a, b) => a.length - b.length || (a.join() < b.join() ? -1 : 1),
  );
  // One word names too many people.
  if (fewer.length === 0 || (fewer.length === 1 && extra.length > 1)) return null;
  const pairs: Pairing[] = [];
  let left = fewer;
  for (const pairing of Object.keys(PAIRINGS) as Pairing[])
    left = left.filter((word) => {
      const index = extra.findIndex((candidate) => PAIRINGS[pairing](word, candidate));
      if (index < 0) return true;
      extra.splice(index, 1);
      pairs.push(pairing);
      return false;
    });
  return left.length === 0 ? { pairs, extra } : null;
}

/**
 * `same`: the words are the same in any alphabet and order, but for a patronymic that one name lacks.
 * `near`: it takes initials, other vowels, one slip, or another missing word to make them agree.
 */
export function compareNames(one: string, other: string): NameLikeness {
  return compareWords(nameWords(one), nameWords(other));
}

function compareWords(one: string[], other: string[]): NameLikeness {
  const found = pairOff(one, other);
  if (!found) return 'different';
  const { pairs, extra } = found;
  if (pairs.every((pairing) => pairing === 'equal'))
    return extra.every((word) => PATRONYMIC.test(word)) ? 'same' : 'near';
  const isAnchored = pairs.includes('equal') || pairs.includes('respelled');
  return isAnchored && pairs.filter((pairing) => pairing === 'slipped').length <= 1 ? 'near' : 'different';
}

/** Compares one name with the `nameWords` of many. They share most of their words, so each word is judged once. */
export function comparerWith(name: string): (other: string[]) => NameLikeness {
  const words = nameWords(name);
  const judged = new Map<string, boolean>();
  function canPair(word: string): boolean {
    const can =
      judged.get(word) ?? Object.values(PAIRINGS).some((pairs) => words.some((own) => pairs(own, word)));
    judged.set(word, can);
    return can;
  }
  return (other) =>
    other.filter(canPair).length < Math.min(words.length, other.length)
      ? 'different'
      : compareWords(words, other);
}

/** Whether the names differ only as a bank shortens them: by words left out or cut to initials. */
export function agreeButForShortening(one: string, other: string): boolean {
  const pairs = pairOff(nameWords(one), nameWords(other))?.pairs ?? [];
  return pairs.includes('equal') && pairs.every((pairing) => pairing === 'equal' || pairing === 'initial');
}

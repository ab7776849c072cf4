import { term, wordsOf } from '#shared/claims/terms';
import { figuresIn, sumsMeantBy } from '#shared/money/figures';

/** What a bank's notice, or any part of one, says about a claim. */
export interface Clues {
  /** For each figure, the terms that it may stand for: `4444` is a sum or the end of an account. */
  figures: string[][];
  /** The words of a name, or their beginnings. */
  words: string[];
}

const MAX_CLUES_OF_A_KIND = 6;

/** The balance that ends a notice, a time, a date, and the first digits of a masked card. */
const BESIDE_THE_POINT =
  /(?:баланс|доступно|остаток|balance|available)(?!\p{L}).*|\d\d?:\d\d(?::\d\d)?|\b\d\d\.\d\d\.\d{2,4}\b|\d{4,6}(?=[*•]{2})/giu;
/** `*4444`, `•• 4444`, `…xXUG`, `MIR-4444`. */
const ACCOUNT_END = /(?:[*•·]|\.\.) ?([a-z\d]{4})(?![a-z\d])|(?:mir|visa|ecmc|сч[её]т)-?(\d{4})(?!\d)/giu;
const NOTICE_WORDS = new Set(
  wordsOf(`перевод пополнение зачисление поступление платёж входящий получен сумма отправитель от на по из
    карта карту карты счёт счёта сбп руб рублей р transfer payment received from to on of card account ending in`),
);

function termsForFigure(figure: string): string[] {
  return [...sumsMeantBy(figure).map(term.sum), ...(/^\d{4}$/.test(figure) ? [term.account(figure)] : [])];
}

/** `assets` are the office's currency signs, such as RUB, which are no part of a name. */
export function cluesIn(typed: string, assets: readonly string[]): Clues {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(BESIDE_THE_POINT, ';');
  const ends = [...text.matchAll(ACCOUNT_END)].map(([, masked, named = '']) => [
    term.account(masked ?? named),
  ]);
  const rest = text.replace(ACCOUNT_END, ';');
  const figures = [...ends, ...figuresIn(rest).map(termsForFigure)];
  const inName = (word: string): boolean => !NOTICE_WORDS.has(word) && !assets.includes(word.toUpperCase());
  // A lone capital is an initial, though `р.` is roubles.
  const words = (rest.match(/[\p{L}\p{M}]+/gu) ?? []).flatMap((word) =>
    /^\p{Lu}$/u.test(word) ? wordsOf(word) : wordsOf(word).filter(inName),
  );
  return { figures: figures.slice(0, MAX_CLUES_OF_A_KIND), words: words.slice(0, MAX_CLUES_OF_A_KIND) };
}

/** Two words in any order are enough, since a bank adds a patronymic that the claim may lack. */
function fitsName(words: readonly string[], names: readonly string[]): boolean {
  const unused = new Set(names);
  const fitting = words
    .toSorted((a, b) => b.length - a.length)
    .filter((word) => unused.delete([...unused].find((name) => name.startsWith(term.name(word))) ?? ''));
  return fitting.length >= Math.min(words.length, 2) && fitting.some((word) => word.length > 1);
}

/** Every figure must fit. So must the name, unless the claim has none: one that pays out to a wallet names nobody. */
export function fits({ figures, words }: Clues, terms: readonly string[]): boolean {
  if (!figures.every((readings) => readings.some((reading) => terms.includes(reading)))) return false;
  const names = terms.filter((one) => one.startsWith(term.name('')));
  if (names.length === 0 || words.every((word) => word.length === 1)) return figures.length > 0;
  return fitsName(words, names);
}

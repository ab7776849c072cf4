import { memoKindOf } from '#shared/requisites/networks';
import { isDocumentNumber, transferKeyOf } from '#shared/requisites/transfer';
import { currencyOf } from '../catalogue/currencies';
import { accountsOf, findMoneyAccount } from '../catalogue/money-accounts';
import { DAY_SECONDS, later, type Time } from '../clock';
import type { CurrencyRow, MoneyAccountRow, Office } from '../office/office';
import type { LineRow } from './tables';

/** A line, with what can be read from it. */
export interface Reading extends LineRow {
  /** Its references, each in its one spelling. */
  keys: string[];
  /** The numbers of the claims that its purpose quotes. */
  quoted: number[];
  /** The address that it came to, if that is none of the office's standing ones. */
  ownAddress: string | null;
  /** The money had moved by then. */
  movedBy: Time;
}

/** `OB-12` as people type it: in Cyrillic look-alikes, with a zero for the O, with any dash or none. */
const QUOTE = /(?<![\p{L}\d])(?:[oо][bв][\s\p{Pd}_№#]{0,3}|0[bв]-)(\d{1,9})(?![\p{L}\d])/giu;
const MOST_QUOTES = 5;

export function currencyOfLine(office: Office, { accountId }: LineRow): CurrencyRow {
  return currencyOf(office, findMoneyAccount(office, accountId).currency);
}

/** What stands for the line in a claim's payments, or as the proof of its payout. */
export function referenceOf(line: LineRow): string {
  return line.reference ?? line.externalId;
}

function quotedIn(purpose: string, memoIsNumber: boolean): number[] {
  if (memoIsNumber && /^\d{1,9}$/.test(purpose)) return [Number(purpose)];
  const numbers = [...purpose.matchAll(QUOTE)].map(([, digits]) => Number(digits));
  return [...new Set(numbers)].slice(0, MOST_QUOTES);
}

/** Reads lines of one account. */
export function readerFor(office: Office, account: MoneyAccountRow): (line: LineRow) => Reading {
  const memoIsNumber = !!memoKindOf(currencyOf(office, account.currency).requisite) && !account.memo;
  const standing = new Set(accountsOf(office, account.currency).map((one) => one.account.toLowerCase()));
  return (line) => {
    const { direction, address } = line;
    const references = [line.reference, line.source === 'api' ? line.externalId : null];
    return {
      ...line,
      keys: references
        .flatMap((reference) => (reference && transferKeyOf(reference)) || [])
        .filter((key) => line.source !== 'statement' || !isDocumentNumber(key)),
      quoted: quotedIn(line.purpose ?? '', memoIsNumber && direction === 'in'),
      ownAddress: direction === 'in' && address && !standing.has(address.toLowerCase()) ? address : null,
      movedBy: earlier(line.dayOnly ? later(line.at, DAY_SECONDS) : line.at, line.seenAt),
    };
  };
}

export function earlier(one: Time, other: Time): Time {
  return one < other ? one : other;
}

/** From `before` seconds ahead of the earliest line to `after` seconds past the latest. */
export function spanOf(lines: readonly Reading[], before: number, after: number): [Time, Time] {
  const times = lines.flatMap(({ at, movedBy }) => [at, movedBy]);
  const last = times.reduce((one, other) => (one > other ? one : other));
  return [later(times.reduce(earlier), -before), later(last, after)];
}

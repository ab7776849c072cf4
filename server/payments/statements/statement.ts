import type { Localized } from '#shared/i18n/language';
import type { LineDirection } from '#shared/payments/lines';
import { MAX_STATEMENT_LINES } from '#shared/payments/statement-limits';
import { unreadable } from '../../sheets/grid';

const MAX_TEXT = 500;

/** When the bank booked a line, as far as it says. */
export interface Booked {
  /** `2026-03-08` */
  day: string;
  /** `18:05:00`, with `Z` or an offset if the bank gives one. */
  time?: string;
}

export interface StatementLine extends Booked {
  direction: LineDirection;
  amount: bigint;
  /** Who paid, or was paid. */
  party?: string;
  partyAccount?: string;
  purpose?: string;
  reference?: string;
}

/** Some days of one account, with the balances that the bank gives for them. */
export interface Period {
  firstDay?: string;
  lastDay?: string;
  opening?: bigint;
  closing?: bigint;
  lines: StatementLine[];
}

/** What a file says of the account that it is imported into. */
export interface Statement {
  /** Two files of one layout spell a payment alike. */
  layout: string;
  periods: Period[];
  /** How many lines were left out as not yet booked, by the bank's word for that, if it has one. */
  pending: Map<string, number>;
  /** The numbers of a table's rows that have a date and no sum. */
  sumless?: number[];
}

function tidy(text = ''): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, MAX_TEXT);
}

export function addLine({ lines }: Period, line: StatementLine): void {
  if (line.amount === 0n) return;
  const { party, partyAccount, purpose, reference } = line;
  const texts = {
    party: tidy(party),
    partyAccount: tidy(partyAccount),
    purpose: tidy(purpose),
    reference: tidy(reference),
  };
  // A copy, since a slice of the file's text would keep all of that text in memory.
  lines.push(structuredClone({ ...line, ...texts }));
}

export function countPending({ pending }: Statement, status = ''): void {
  pending.set(status, (pending.get(status) ?? 0) + 1);
}

export function requireRoom(linesRead: number): void {
  if (linesRead <= MAX_STATEMENT_LINES) return;
  throw unreadable({
    ru: `В выписке больше ${MAX_STATEMENT_LINES} операций. Возьмите период покороче.`,
    en: `The statement has more than ${MAX_STATEMENT_LINES} lines. Take a shorter period.`,
  });
}

/** A value that cannot be read, with its place in the file. */
export function badValue(place: Localized, value: string, problem: Localized): Error {
  const shown = value.slice(0, 40);
  return unreadable({
    ru: `${place.ru}: «${shown}». ${problem.ru}`,
    en: `${place.en}: “${shown}”. ${problem.en}`,
  });
}

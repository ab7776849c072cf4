import { createHash } from 'node:crypto';
import { parseDateTime } from '@internationalized/date';
import { dayIn, startOfDay } from '#shared/desk/days';
import { addDays } from '#shared/reports/period';
import type { Time } from '../../clock';
import { groupedBy } from '../../grouped';
import type { Tx } from '../../office/transact';
import type { Observed } from '../observe';
import type { LineRow } from '../tables';
import type { Statement, StatementLine } from './statement';

const BATCH = 250;

/** A file's lines of one day, direction and sum. Only such lines can be one payment spelt in two ways. */
export interface Alike {
  from: Time;
  until: Time;
  lines: [Observed, ...Observed[]];
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}

/** What stays of a text when a spreadsheet saves it again. */
function gist(text?: string | null): string {
  return (text ?? '').toLowerCase().replace(/^0+|[^\p{L}\d]/gu, '');
}

function remembering<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as T);
}

/**
 * A statement's lines in the order of their days, with alike ones together. Most banks give a line no id, so it is
 * known by its file's layout, by what it says, and by how many equal lines came before it.
 */
export function* alikeInBatches({ layout, periods }: Statement, timeZone: string): Generator<Alike[]> {
  const hourStart = remembering((hour) => parseDateTime(`${hour}:00`).toDate(timeZone).getTime());
  const dayStart = remembering((day) => startOfDay(day, timeZone));
  const momentOf = ({ day, time }: StatementLine): Time => {
    if (!time) return dayStart(day);
    if (time.length > '00:00:00'.length) return new Date(`${day}T${time}`).toISOString();
    const intoHour = Date.parse(`1970-01-01T00${time.slice(2)}Z`);
    return new Date(hourStart(`${day}T${time.slice(0, 2)}`) + intoHour).toISOString();
  };
  const dayEnd = remembering((day) => dayStart(addDays(day, 1)));

  const groups = new Map<string, { day: string; lines: StatementLine[] }>();
  for (const line of periods.flatMap(({ lines }) => lines)) {
    const at = momentOf(line);
    const day = at >= dayStart(line.day) && at < dayEnd(line.day) ? line.day : dayIn(at, timeZone);
    const key = `${day} ${line.direction} ${line.amount}`;
    if (!groups.get(key)?.lines.push(line)) groups.set(key, { day, lines: [line] });
  }

  const prefix = digest(layout, 6);
  let [batch, size]: [Alike[], number] = [[], 0];
  for (const [key, { day, lines }] of [...groups].toSorted(
    ([, a], [, b]) => Date.parse(a.day) - Date.parse(b.day),
  )) {
    const seen = new Map<string, number>();
    const [first, ...rest] = lines.map((line): Observed => {
      const { time, direction, amount, party, partyAccount, purpose, reference } = line;
      const said = digest([key, time?.slice(0, 5), ...[party, purpose, reference].map(gist)].join('\n'), 20);
      seen.set(said, (seen.get(said) ?? 0) + 1);
      return {
        externalId: `${prefix}:${said}:${seen.get(said)}`,
        direction,
        amount,
        at: momentOf(line),
        dayOnly: !time,
        purpose,
        reference,
        ...(direction === 'in'
          ? { payer: party, payerAccount: partyAccount }
          : { payee: party, address: partyAccount }),
      };
    });
    if (first) batch.push({ from: dayStart(day), until: dayEnd(day), lines: [first, ...rest] });
    if ((size += lines.length) < BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (size > 0) yield batch;
}

type Known = Pick<
  LineRow,
  'externalId' | 'direction' | 'amount' | 'at' | 'payer' | 'payee' | 'purpose' | 'reference'
>;

function marksOf({ at, payer, payee, purpose, reference }: Known | Observed): string[] {
  return [at.slice(0, 16), payer, payee, purpose, reference].map(gist).filter(Boolean);
}

/** Each line that came in another layout, or from another source, stands for one of these: the one most like it. */
function newAmong({ lines }: Alike, known: Known[]): Observed[] {
  const ids = new Set(known.map(({ externalId }) => externalId));
  const layout = lines[0].externalId.replace(/:.*/, ':');
  const others = known.filter(({ externalId }) => !externalId.startsWith(layout));
  const marks = new Set(others.flatMap(marksOf));
  return lines
    .filter(({ externalId }) => !ids.has(externalId))
    .map((line) => ({ line, likeness: marksOf(line).filter((mark) => marks.has(mark)).length }))
    .toSorted((a, b) => b.likeness - a.likeness)
    .slice(others.length)
    .map(({ line }) => line);
}

/** The lines of a batch that the account does not have yet. */
export async function newLines(tx: Tx, accountId: number, batch: Alike[]): Promise<Observed[]> {
  const rows = await tx.db
    .selectFrom('paymentLines')
    .select(['externalId', 'direction', 'amount', 'at', 'payer', 'payee', 'purpose', 'reference'])
    .where('accountId', '=', accountId)
    .where('amount', 'in', [...new Set(batch.map(({ lines }) => lines[0].amount))])
    .where('at', '>=', batch[0]?.from ?? '')
    .where('at', '<', batch.at(-1)?.until ?? '')
    .execute();
  const bySum = groupedBy(rows, ({ direction, amount }) => `${direction} ${amount}`);
  return batch.flatMap((alike) => {
    const sameSum = bySum.get(`${alike.lines[0].direction} ${alike.lines[0].amount}`) ?? [];
    return newAmong(
      alike,
      sameSum.filter(({ at }) => at >= alike.from && at < alike.until),
    );
  });
}

import { dayIn } from '#shared/desk/days';
import { DAY_SECONDS, later, secondsBetween } from '../../clock';
import { officeZone, type MoneyAccountRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import type { Observed } from '../observe';
import { readerFor } from '../reading';
import type { LineRow } from '../tables';

/**
 * A program may tell of a payment that a statement has brought already: one of the same day, direction and sum, which
 * had been imported after the money moved and names no other claim. That line takes the program's id, so none is added.
 */
export async function adoptStatementLine(tx: Tx, account: MoneyAccountRow, told: Observed): Promise<void> {
  const { externalId, direction, amount, purpose = null } = told;
  const at = new Date(told.at).toISOString();
  const alike = await tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where((eb) => eb.and({ accountId: account.id, source: 'statement', direction, amount }))
    .where((eb) => eb.between('at', later(at, -2 * DAY_SECONDS), later(at, DAY_SECONDS)))
    .where('seenAt', '>=', at)
    .execute();
  const zone = officeZone(tx.office);
  const read = readerFor(tx.office, account);
  /** 1 if both name one claim, -1 if they name different ones. */
  const agreement = (line: LineRow): number => {
    const its = [...read(line).quoted, ...(line.explanation && line.claimNumber ? [line.claimNumber] : [])];
    const { quoted } = read({ ...line, purpose });
    if (its.length === 0 || quoted.length === 0) return 0;
    return quoted.some((number) => its.includes(number)) ? 1 : -1;
  };
  const distance = (line: LineRow): number => Math.abs(secondsBetween(line.at, at));
  const [twin] = alike
    .filter((line) => dayIn(line.at, zone) === dayIn(at, zone) && agreement(line) >= 0)
    .toSorted((one, other) => agreement(other) - agreement(one) || distance(one) - distance(other));
  if (twin)
    await tx.db
      .updateTable('paymentLines')
      .set({ externalId, source: 'api' })
      .where('id', '=', twin.id)
      .execute();
}

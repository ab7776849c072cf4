import { openStatuses } from '#shared/claims/status';
import type { Alarm } from '#shared/payments/lines';
import { audit } from '../audit/audit';
import { amountText } from '../catalogue/currencies';
import { record } from '../claims/record';
import type { Tx } from '../office/transact';
import { changeLine, claimNumbered, findLine } from './lines';
import { currencyOfLine, referenceOf } from './reading';
import type { LineRow } from './tables';

/** The books count money that the bank or the chain no longer shows. Nothing more leaves for its claim until a manager has looked. */
export async function raiseAlarm(tx: Tx, line: LineRow, alarm: Alarm): Promise<LineRow> {
  const amount = amountText(line.amount, currencyOfLine(tx.office, line));
  await audit(tx, {
    actorId: null,
    action: `line.${alarm}`,
    subject: `line:${line.id}`,
    details: { amount },
  });
  const claim = await claimNumbered(tx, line.claimNumber);
  if (claim && openStatuses.includes(claim.status) && !claim.frozen)
    await record(tx, claim, { event: 'frozen', actorId: null, note: referenceOf(line) }, { frozen: true });
  return changeLine(tx, line, { alarm });
}

export async function dismissAlarm(tx: Tx, id: number, reason: string, actorId: number): Promise<LineRow> {
  const line = await findLine(tx, id);
  if (line.alarm === null) return line;
  await audit(tx, { actorId, action: 'line.alarm_dismissed', subject: `line:${id}`, details: { reason } });
  return changeLine(tx, line, { alarm: null });
}

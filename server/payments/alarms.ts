import { openStatuses } from '#shared/claims/status';
import type { Alarm } from '#shared/payments/lines';
import { audit } from '../audit/audit';
import { amountText } from '../catalogue/currencies';
import { record } from '../claims/record';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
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

/** Unmatched money has no claim to freeze, so the alarm itself holds it. */
export async function refuseIfAlarming({ db }: View, paymentId: number): Promise<void> {
  const line = await db
    .selectFrom('paymentLines')
    .select('id')
    .where('alarm', 'is not', null)
    .where('subject', '=', `receipt:${paymentId}`)
    .executeTakeFirst();
  if (!line) return;
  throw conflict('payment_gone', {
    ru: 'Этот платёж пропал со счёта или изменился, и деньги заморожены. Сначала его проверяет управляющий, в «Платежах».',
    en: 'This payment is gone from the account, or has changed, so the money is frozen. A manager checks it first, under Payments.',
  });
}

export async function dismissAlarm(tx: Tx, id: number, reason: string, actorId: number): Promise<LineRow> {
  const line = await findLine(tx, id);
  if (line.alarm === null) return line;
  await audit(tx, { actorId, action: 'line.alarm_dismissed', subject: `line:${id}`, details: { reason } });
  return changeLine(tx, line, { alarm: null });
}

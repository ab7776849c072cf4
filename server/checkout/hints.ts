import type { FileReply } from '#shared/api/file';
import type { NewClaim } from '#shared/claims/calls';
import { lapsedStatuses, unpaidStatuses } from '#shared/claims/status';
import { audit } from '../audit/audit';
import { findClaim, subjectOf } from '../claims/find';
import { notifyOfClaim } from '../claims/record';
import type { ClaimRow } from '../claims/tables';
import { DAY_SECONDS } from '../clock';
import type { Caller } from '../http/caller';
import { spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';

const HINTS_PER_CLAIM = { max: 10, seconds: DAY_SECONDS };
/** Anyone can place a claim, so this is what bounds the room that a stranger's files take. */
const SLIPS_PER_ADDRESS = { max: 20, seconds: DAY_SECONDS };

/** A statement shows no more of a card than its last four digits, so no more is kept. */
export function payerColumns({ payer }: NewClaim): Pick<ClaimRow, 'payerName' | 'payerAccount'> {
  const lastFour = payer?.card ? /\d{4}$/.exec(payer.card.replaceAll(/[\s-]/g, ''))?.[0] : null;
  if (lastFour === undefined) {
    throw invalid('payer.card', {
      ru: 'Нужны последние четыре цифры карты',
      en: "Give the card's last four digits",
    });
  }
  return { payerName: payer?.name || null, payerAccount: lastFour };
}

export async function addHint(
  tx: Tx,
  uuid: string,
  { user }: Caller,
  hint: Pick<ClaimRow, 'paymentHint'> | Pick<ClaimRow, 'slipName'>,
): Promise<ClaimRow> {
  const claim = await findClaim(tx.db, uuid);
  const awaitsMoney =
    [...unpaidStatuses, ...lapsedStatuses].includes(claim.status) || claim.offerCause === 'short';
  if (!awaitsMoney || claim.depositAccount === null) {
    throw conflict('no_payment_awaited', {
      ru: 'По этой заявке перевод не ожидается',
      en: 'This claim awaits no transfer',
    });
  }
  await spendLimit(tx, { key: `hints:${uuid}`, ...HINTS_PER_CLAIM });
  await tx.db.updateTable('claims').set(hint).where('number', '=', claim.number).execute();
  await audit(tx, { actorId: user?.id ?? null, action: 'hint.added', subject: subjectOf(claim) });
  notifyOfClaim(tx, claim);
  return { ...claim, ...hint };
}

export async function addSlip(
  tx: Tx,
  uuid: string,
  caller: Caller,
  { name, type, bytes }: FileReply,
): Promise<ClaimRow> {
  await spendLimit(tx, { key: `slips:${caller.address}`, ...SLIPS_PER_ADDRESS });
  const claim = await addHint(tx, uuid, caller, { slipName: name });
  await tx.db.deleteFrom('paymentSlips').where('claimNumber', '=', claim.number).execute();
  await tx.db
    .insertInto('paymentSlips')
    .values({ claimNumber: claim.number, type, bytes: tx.key.sealBytes(bytes) })
    .execute();
  return claim;
}

export async function openSlip(tx: Tx, uuid: string, actorId: number): Promise<FileReply> {
  const claim = await findClaim(tx.db, uuid);
  const slip = await tx.db
    .selectFrom('paymentSlips')
    .select(['type', 'bytes'])
    .where('claimNumber', '=', claim.number)
    .executeTakeFirst();
  if (!slip || claim.slipName === null)
    throw notFound({ ru: 'Клиент не присылал чек', en: 'The customer has sent no receipt' });
  await audit(tx, { actorId, action: 'hint.opened', subject: subjectOf(claim) });
  return { name: claim.slipName, type: slip.type, bytes: tx.key.unsealBytes(slip.bytes) };
}

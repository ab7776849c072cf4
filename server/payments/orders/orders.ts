import type { FileReply } from '#shared/api/file';
import type { Language } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import { MAX_ORDERS, type BankPayout, type NewOrders } from '#shared/payments/order-calls';
import { ERASED } from '#shared/privacy/erased';
import { isOnChain } from '#shared/requisites/networks';
import { withinReach } from '../../accounts/within-reach';
import { audit } from '../../audit/audit';
import { currencyOf } from '../../catalogue/currencies';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import type { StaffActor } from '../../claims/actor';
import { isStopped } from '../../claims/blocked';
import { subjectOf } from '../../claims/find';
import { whoLeft } from '../../claims/history';
import { savedOrderOf } from '../../claims/present';
import { claimFor } from '../../claims/read';
import { notifyOfClaim } from '../../claims/record';
import { payoutJob, requireSecondPerson, unapproved } from '../../claims/second-person';
import { payoutOf, requireAsSeen } from '../../claims/seen';
import type { ClaimRow } from '../../claims/tables';
import type { User } from '../../http/caller';
import type { CurrencyRow } from '../../office/office';
import type { Tx, View } from '../../office/transact';
import { conflict, invalid } from '../../refusal';
import { fileOfOrders } from './file';

function goesByBank({ kind, requisite }: CurrencyRow): boolean {
  return kind !== 'cash' && kind !== 'crypto' && !isOnChain(requisite);
}

async function needsLook(view: View, claim: ClaimRow): Promise<boolean> {
  return (await whoLeft(view, claim)) !== undefined || isStopped(view, claim);
}

export async function bankPayouts(view: View, cashier: User): Promise<BankPayout[]> {
  const codes = [...view.office.currencies.values()].filter(goesByBank).map(({ code }) => code);
  if (codes.length === 0) return [];
  const claims = await view.db
    .selectFrom('claims')
    .selectAll()
    .where('status', '=', 'received')
    .where('to', 'in', codes)
    .where('payoutAccount', '!=', ERASED)
    .where('frozen', '=', false)
    .where((eb) => eb('takenBy', 'is', null).or('takenBy', '=', cashier.id))
    .where(withinReach(cashier))
    // Those that only wait for the statement must not crowd out the rest.
    .orderBy('orderedAt', (order) => order.nullsFirst())
    .orderBy('number')
    .limit(MAX_ORDERS)
    .execute();
  const payouts: BankPayout[] = [];
  for (const claim of claims) {
    const needsSecondPerson = (await unapproved(view, payoutJob(claim), cashier.id)) !== null;
    payouts.push({
      uuid: claim.uuid,
      number: claim.number,
      currency: claim.to,
      amount: toDecimal(claim.get, currencyOf(view.office, claim.to).scale),
      payout: {
        account: claim.payoutAccount ?? '',
        holder: claim.payoutHolder ?? undefined,
        memo: claim.payoutMemo ?? undefined,
      },
      taken: claim.takenBy !== null,
      needsLook: needsSecondPerson || (await needsLook(view, claim)),
      needsSecondPerson,
      order: await savedOrderOf(view, claim),
    });
  }
  return payouts;
}

async function requireOrderable(tx: Tx, claim: ClaimRow, currency: string, actor: StaffActor): Promise<void> {
  const { number } = claim;
  if (claim.to !== currency) {
    throw invalid('claims', {
      ru: `Заявка № ${number} выплачивается в другой валюте`,
      en: `Claim ${number} is paid out in another currency`,
    });
  }
  await requireSecondPerson(tx, payoutJob(claim), actor.id);
  if (claim.takenBy !== actor.id)
    throw conflict('not_taken', {
      ru: `Сначала возьмите заявку № ${number}`,
      en: `Take claim ${number} first`,
    });
  if (await needsLook(tx, claim)) {
    throw conflict('needs_look', {
      ru: `Заявку № ${number} могли уже выплатить, или она в стоп-листе. Откройте её.`,
      en: `Claim ${number} may have been paid already, or is on the block list. Open it.`,
    });
  }
}

/** The claims are marked before the file leaves, so no file exists that the desk does not know of. */
export async function saveOrders(
  tx: Tx,
  { accountId, format, claims: wanted }: NewOrders,
  actor: StaffActor,
  language: Language,
): Promise<FileReply> {
  const account = findMoneyAccount(tx.office, accountId);
  if (!account.pays || account.frozen || !goesByBank(currencyOf(tx.office, account.currency))) {
    throw invalid('accountId', {
      ru: 'С этого счёта не делают банковских выплат',
      en: 'Bank payouts are not sent from this account',
    });
  }
  const claims: ClaimRow[] = [];
  const savedBefore: number[] = [];
  for (const { uuid, seen, savedAt } of new Map(wanted.map((one) => [one.uuid, one])).values()) {
    const claim = await claimFor(tx, uuid, 'pay-out', actor);
    await requireOrderable(tx, claim, account.currency, actor);
    requireAsSeen(tx, payoutOf(claim), seen);
    if (claim.orderedAt !== null && claim.orderedAt !== savedAt) savedBefore.push(claim.number);
    claims.push(claim);
  }
  if (savedBefore.length > 0) {
    throw conflict('already_ordered', {
      ru: `Уже сохранены в файл и могли уйти в банк заявки: ${savedBefore.join(', ')}`,
      en: `These claims were saved to a file before, and may be with the bank: ${savedBefore.join(', ')}`,
    });
  }

  const file = await fileOfOrders(tx, account, claims, format, language);
  for (const claim of claims) {
    const order = { orderedAt: tx.now, orderedBy: actor.id };
    await tx.db.updateTable('claims').set(order).where('number', '=', claim.number).execute();
    const details = { name: file.name, accountId };
    await audit(tx, { actorId: actor.id, action: 'order.saved', subject: subjectOf(claim), details });
    notifyOfClaim(tx, claim);
  }
  return file;
}

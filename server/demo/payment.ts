import { unpaidStatuses } from '#shared/claims/status';
import { currencyOf } from '../catalogue/currencies';
import { findClaim, paymentReferenceOf } from '../claims/find';
import type { ClaimRow } from '../claims/tables';
import type { Time } from '../clock';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { linesOf, observe, type Observed } from '../payments/observe';
import type { LineRow } from '../payments/tables';
import { conflict } from '../refusal';

const PREFIX = 'DEMO-PAYMENT-';
const CONFIRMATIONS = 3;

/** The claim's sum as a bank would report it, with the claim's reference. */
export function paymentFor(claim: ClaimRow, at: Time): Observed {
  return {
    externalId: `${PREFIX}${claim.number}`,
    direction: 'in',
    amount: claim.give,
    at,
    purpose: paymentReferenceOf(claim),
  };
}

/** Shows the inbox the customer's payment. A claim has one such, however often it is asked for. */
export async function playPayment(tx: Tx, uuid: string): Promise<void> {
  const claim = await findClaim(tx.db, uuid);
  const { depositAccountId: accountId, status } = claim;
  const line = paymentFor(claim, tx.now);
  if (accountId !== null && (await linesOf(tx, accountId, [line.externalId])).length > 0) return;
  if (accountId === null || !unpaidStatuses.includes(status)) {
    throw conflict('wrong_status', {
      ru: 'Эта заявка не ждёт перевода',
      en: 'This claim awaits no transfer',
    });
  }
  const isCrypto = currencyOf(tx.office, claim.from).kind === 'crypto';
  const confirmations = isCrypto ? { had: 0, needed: CONFIRMATIONS } : undefined;
  await observe(tx, accountId, [{ ...line, confirmations }], 'api');
}

function confirmingLines({ db }: Pick<View, 'db'>): Promise<LineRow[]> {
  return db
    .selectFrom('paymentLines')
    .selectAll()
    .where('state', '=', 'confirming')
    .where('externalId', 'like', `${PREFIX}%`)
    .execute();
}

/** Stands in for a chain's next block. */
export async function confirmPlayed({ installation, database, transact }: Service): Promise<void> {
  if (!installation.demo || (await confirmingLines({ db: database.reader })).length === 0) return;
  await transact(async (tx) => {
    for (const { accountId, externalId, amount, at, confirmations } of await confirmingLines(tx)) {
      const counted = { had: (confirmations ?? 0) + 1, needed: CONFIRMATIONS };
      await observe(
        tx,
        accountId,
        [{ externalId, direction: 'in', amount, at, confirmations: counted }],
        'api',
      );
    }
  });
}

import type { Tx } from '../office/transact';
import type { UpgradeStep } from '../office/upgrade-steps';
import { learn } from './identifiers';
import { inAccount, inClaim } from './online';
import { countExchange } from './turnover';
import { learnAtCounter, learnId, recordOfWalkIn } from './walk-ins';

// Fills the records of an office that was stored before there were any. Its migration has made those of
// accounts and guests, and tied the claims to them.

const BATCH = 2000;

/** `batch` deals with some rows after an id, and gives the last one's. */
function inBatches(batch: (tx: Tx, after: number) => Promise<number | undefined>): UpgradeStep {
  return async (tx, mark) => (await batch(tx, Number(mark ?? 0)))?.toString();
}

async function fromAccounts(tx: Tx, after: number): Promise<number | undefined> {
  const accounts = await tx.db
    .selectFrom('users')
    .innerJoin('customers', 'customers.userId', 'users.id')
    .select(['users.id', 'customers.id as customerId', 'email as value', 'users.createdAt as at'])
    .where('users.id', '>', after)
    .orderBy('users.id')
    .limit(BATCH)
    .execute();
  await learn(
    tx,
    accounts.map((account) => ({ ...account, kind: 'email', source: 'sign_up' })),
  );
  return accounts.at(-1)?.id;
}

async function fromClaims(tx: Tx, after: number): Promise<number | undefined> {
  const claims = await tx.db
    .selectFrom('claims')
    .select(['number', 'customerId', 'createdAt', 'email'])
    .select(['payoutAccount', 'payoutHolder', 'payerName', 'refundAccount'])
    .where('number', '>', after)
    .orderBy('number')
    .limit(BATCH)
    .execute();
  await learn(
    tx,
    claims.flatMap((claim) => inClaim(claim, claim.createdAt)),
  );
  return claims.at(-1)?.number;
}

async function fromCards(tx: Tx, after: number): Promise<number | undefined> {
  const cards = await tx.db
    .selectFrom('cards')
    .innerJoin('customers', 'customers.userId', 'cards.userId')
    .select(['cards.id', 'customers.id as customerId', 'account', 'holder'])
    .where('cards.id', '>', after)
    .orderBy('cards.id')
    .limit(BATCH)
    .execute();
  await learn(
    tx,
    cards.flatMap(({ customerId, account, holder }) =>
      inAccount(
        customerId,
        { account: tx.key.unseal(account), holder: tx.key.unseal(holder) },
        { source: 'saved_card' },
      ),
    ),
  );
  return cards.at(-1)?.id;
}

async function fromDeals(tx: Tx, after: number): Promise<number | undefined> {
  const deals = await tx.db
    .selectFrom('deals')
    .select(['id', 'customerName', 'customerDocument', 'baseValue', 'madeAt', 'reversedAt'])
    .where('id', '>', after)
    .where('customerName', 'is not', null)
    .orderBy('id')
    .limit(BATCH)
    .execute();
  for (const { id, customerName: name, customerDocument, baseValue, madeAt: at, reversedAt } of deals) {
    const document = tx.key.unseal(customerDocument);
    if (!name || !document) continue;
    const customerId = await recordOfWalkIn(tx, { name, document }, at);
    await learnId(tx, customerId, { name, document }, { source: 'deal', sourceId: id, at });
    await tx.db.updateTable('deals').set({ customerId }).where('id', '=', id).execute();
    if (!reversedAt) await countExchange(tx, { customerId, baseValue }, at);
  }
  return deals.at(-1)?.id;
}

/** The claim that a till's receipt was for, by its subject in the ledger: `claim:NUMBER` or `receipt:ID`. */
function claimOf({ db }: Tx, subject: string): Promise<Parameters<typeof learnAtCounter>[2]> {
  const [kind, id] = subject.split(':');
  const paidFor = db.selectFrom('receipts').select('claimNumber').where('id', '=', Number(id));
  return db
    .selectFrom('claims')
    .select(['number', 'customerId', 'status'])
    .where('number', '=', kind === 'receipt' ? paidFor : Number(id))
    .executeTakeFirst();
}

async function fromCounter(tx: Tx, after: number): Promise<number | undefined> {
  const receipts = await tx.db
    .selectFrom('tillDocuments')
    .innerJoin('transactions', 'transactions.id', 'transactionId')
    .select(['tillDocuments.id', 'customerName', 'customerDocument', 'subject', 'at'])
    .where('tillDocuments.id', '>', after)
    .where('customerName', 'is not', null)
    .orderBy('tillDocuments.id')
    .limit(BATCH)
    .execute();
  for (const { customerName: name, customerDocument, subject, at } of receipts) {
    const document = tx.key.unseal(customerDocument);
    if (name && document) await learnAtCounter(tx, { name, document }, await claimOf(tx, subject), at);
  }
  return receipts.at(-1)?.id;
}

export const customerSteps: Record<string, UpgradeStep> = {
  'customers from accounts': inBatches(fromAccounts),
  'customers from claims': inBatches(fromClaims),
  'customers from cards': inBatches(fromCards),
  'customers from deals': inBatches(fromDeals),
  'customers from the counter': inBatches(fromCounter),
};

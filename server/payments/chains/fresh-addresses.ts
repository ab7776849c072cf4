import { addressesOf } from '#shared/requisites/derive';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { DAY_SECONDS, later, secondsBetween, type Time } from '../../clock';
import type { Db } from '../../db/database';
import { countOf } from '../../db/paging';
import { readFact, writeFact } from '../../office/facts';
import type { MoneyAccountRow } from '../../office/office';
import type { Tx } from '../../office/transact';

/** Counted by key and not by account, since an account can be lost in a restore and added again. */
const GIVEN = 'addressesGiven:';
const MIN_SKIPPED = 100;
const MAX_SKIPPED = 5000;
const USUAL_DAYS = 7;

/** The position after the last address that was given to a claim or put out of use. */
export async function addressesGiven(db: Db, walletKey: string): Promise<number> {
  return Number((await readFact(db, GIVEN + walletKey)) ?? 0);
}

/** What a claim is told to pay to. No address of a wallet's key is given twice, so a late payment cannot find the wrong claim. */
export async function addressForClaim({ db }: Tx, { id, account }: MoneyAccountRow): Promise<string> {
  if (!isWalletKey(account)) return account;
  const { lastUsed } = await db
    .selectFrom('walletAddresses')
    .select(({ fn }) => fn.max<number | null>('position').as('lastUsed'))
    .where('accountId', '=', id)
    .where('isChange', '=', false)
    .where('used', '=', true)
    .executeTakeFirstOrThrow();
  const position = Math.max(await addressesGiven(db, account), Number(lastUsed ?? -1) + 1);
  await writeFact(db, GIVEN + account, String(position + 1));
  return addressesOf(account)(position);
}

/** The least gap limit at which a wallet finds every address that has been paid to. */
export async function gapLimitNeeded(db: Db, accountId: number): Promise<number> {
  const used = await db
    .selectFrom('walletAddresses')
    .select('position')
    .where('accountId', '=', accountId)
    .where('isChange', '=', false)
    .where('used', '=', true)
    .orderBy('position')
    .execute();
  return used.reduce((most, { position }, n) => Math.max(most, position - (used[n - 1]?.position ?? -1)), 0);
}

/** After a restore: takes up the counts of the office that was replaced. */
export async function keepAddressesGiven(db: Db, replaced: Db): Promise<void> {
  const counts = await replaced
    .selectFrom('installation')
    .selectAll()
    .where('name', 'like', `${GIVEN}%`)
    .execute();
  for (const { name, value } of counts)
    if (Number(value) > Number((await readFact(db, name)) ?? 0)) await writeFact(db, name, value);
}

/**
 * After a restore with nothing to compare: skips three times what the lost time would usually have taken.
 * A wallet must search through all that is skipped, so there is no skipping by the million.
 */
export async function skipAddresses(db: Db, booksUntil: Time, now: Time): Promise<void> {
  const lostDays = Math.max(1, secondsBetween(booksUntil, now) / DAY_SECONDS);
  const accounts = await db.selectFrom('depositAccounts').select(['id', 'account']).execute();
  for (const { id, account } of accounts.filter((row) => isWalletKey(row.account))) {
    const lately = await countOf(
      db
        .selectFrom('claims')
        .where('depositAccountId', '=', id)
        .where('createdAt', '>', later(booksUntil, -USUAL_DAYS * DAY_SECONDS)),
    );
    const skipped = Math.min(MAX_SKIPPED, MIN_SKIPPED + Math.ceil(((3 * lately) / USUAL_DAYS) * lostDays));
    await writeFact(db, GIVEN + account, String((await addressesGiven(db, account)) + skipped));
  }
}

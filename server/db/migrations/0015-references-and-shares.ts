import { sql, type Kysely } from 'kysely';
import { transferKeyOf } from '#shared/requisites/transfer';
import type { Migration } from '../migration';

const ROWS_AT_ONCE = 5000;

interface Stored {
  id: number;
  reference: string;
  transferKey: string;
}

/** Payments that turn out to be one transfer all stay, with the same key. */
async function respellKeys(db: Kysely<unknown>): Promise<void> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const { rows }: { rows: Stored[] } = await sql<Stored>`
      select id, reference, "transferKey" from receipts
      where id > ${after} and "referenceKey" is not null order by id limit ${ROWS_AT_ONCE}`.execute(db);
    for (const { id, reference, transferKey } of rows) {
      const key = transferKeyOf(reference);
      if (key !== transferKey)
        await sql`update receipts set "transferKey" = ${key} where id = ${id}`.execute(db);
    }
    after = rows.at(-1)?.id;
  }
}

/** An office that exists already keeps its unpaid claims uncapped until its manager chooses. */
export const referencesAndShares: Migration = {
  schema: () => `
    alter table receipts add column "transferKey" text;
    alter table receipts add column "accountId" integer references "depositAccounts" (id);
    update receipts set "transferKey" = "referenceKey", "accountId" = (
      select min(account.id) from claims
      join "depositAccounts" account on account.currency = claims."from" and account.account = claims."depositAccount"
      where claims.number = receipts."claimNumber"
    );
    create index receipts_by_transfer on receipts ("transferKey", currency) where "transferKey" is not null;

    alter table claims add column "paidFromId" integer references "depositAccounts" (id);
    create index claims_for_cash on claims ("to", "branchId", status) where "pickupCode" is not null;

    insert into settings (name, value) select 'bookableCashPercent', '100' from installation where name = 'officeId';
    insert into settings (name, value) select 'unpaidPercentPerAddress', '100' from installation where name = 'officeId';
    insert into settings (name, value) select 'askAboutUnpaidShares', 'true' from installation where name = 'officeId';
  `,
  fill: respellKeys,
};

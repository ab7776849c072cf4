import { sql, type Kysely } from 'kysely';
import { termsOf, type Findable } from '#shared/claims/terms';
import { toDecimal } from '#shared/money/amount';
import type { Migration } from '../migration';

const CLAIMS_AT_ONCE = 5000;
const TERMS_AT_ONCE = 500;

interface Stored extends Omit<Findable, 'give' | 'get' | 'received'> {
  number: number;
  give: bigint;
  get: bigint;
  received: bigint;
  fromScale: number | bigint;
  toScale: number | bigint;
}

async function storeTerms(db: Kysely<unknown>): Promise<void> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const { rows }: { rows: Stored[] } = await sql<Stored>`
      select number, "from", "to", give, get, received, "depositAccount", "payoutAccount", "payoutHolder", "branchId",
        (select scale from currencies where code = "from") as "fromScale",
        (select scale from currencies where code = "to") as "toScale"
      from claims where number > ${after} order by number limit ${CLAIMS_AT_ONCE}`.execute(db);
    const values = rows.flatMap((claim) =>
      termsOf({
        ...claim,
        give: toDecimal(claim.give, Number(claim.fromScale)),
        received: toDecimal(claim.received, Number(claim.fromScale)),
        get: toDecimal(claim.get, Number(claim.toScale)),
      }).map((term) => sql`(${term}, ${claim.number})`),
    );
    for (let start = 0; start < values.length; start += TERMS_AT_ONCE) {
      const some = sql.join(values.slice(start, start + TERMS_AT_ONCE));
      await sql`insert into "claimTerms" (term, "claimNumber") values ${some}`.execute(db);
    }
    after = rows.at(-1)?.number;
  }
}

export const claimTerms: Migration = {
  schema: ({ sortable }) => `
    create table "claimTerms" (
      term ${sortable} not null,
      "claimNumber" integer not null references claims (number),
      primary key (term, "claimNumber")
    );
    create index claims_by_age on claims ("createdAt");
  `,
  fill: storeTerms,
};

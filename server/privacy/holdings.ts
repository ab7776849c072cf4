import { sql, type Expression } from 'kysely';
import type { IdentifierKind } from '#shared/customers/identifiers';
import { idIn } from '#shared/ledger/subjects';
import { identifiersOf } from '../customers/identifiers';
import { keyOf } from '../customers/keys';
import type { CustomerRow, IdentifierRow } from '../customers/tables';
import { isHeldBy } from '../customers/walk-ins';
import { customerIn } from '../desk/customer-id';
import type { View } from '../office/transact';

/** A query for some rows' ids. */
export type Ids = Expression<number>;

/** All that belongs to some records. A customer may have thousands of claims, so most of it is queries for ids. */
export interface Holdings {
  records: CustomerRow[];
  recordIds: number[];
  /** Never empty, since SQL has no empty list: 0 is nobody's. */
  userIds: number[];
  identifiers: IdentifierRow[];
  claims: Ids;
  deals: Ids;
  payments: Ids;
  lines: Ids;
  withdrawals: Ids;
  tillDocuments: Ids;
  documents: Ids;
  chats: Ids;
  /** As the ledger and the audit log name these things. */
  subjects: Expression<never>;
}

export function valuesOf(
  { identifiers }: Pick<Holdings, 'identifiers'>,
  ...kinds: IdentifierKind[]
): string[] {
  return [...new Set(identifiers.filter(({ kind }) => kinds.includes(kind)).map(({ value }) => value))];
}

function subjectsOf(kinds: Record<string, Ids>): Expression<never> {
  const each = Object.entries(kinds).map(
    ([kind, ids]) => sql`select ${sql.lit(`${kind}:`)} || id from ${ids} as ids`,
  );
  return sql<never>`(${sql.join(each, sql` union all `)})`;
}

/** Cash that matched no claim is tied to a person only by the ID on its receipt. A courier's is not the customer's. */
async function strayCashOf({ db, key }: View, identifiers: IdentifierRow[]): Promise<number[]> {
  const documents = identifiers.filter(({ kind, source }) => kind === 'document' && source !== 'bearer');
  if (documents.length === 0) return [];
  const strays = db.selectFrom('receipts').select('id').where('claimNumber', 'is', null).$asScalar();
  const papers = await db
    .selectFrom('transactions')
    .innerJoin('tillDocuments', 'transactionId', 'transactions.id')
    .select(['subject', 'customerName', 'customerDocument'])
    .where('subject', 'in', subjectsOf({ receipt: strays }))
    .execute();
  return papers.flatMap((paper) => {
    const shown = customerIn(key, paper);
    const isTheirs = documents.some(
      ({ key: known, holder }) =>
        shown && known === keyOf(key, 'document', shown.document) && isHeldBy(shown.name, { holder }),
    );
    return isTheirs ? (idIn(paper.subject, 'receipt') ?? []) : [];
  });
}

/** `without` are the numbers of claims to leave out, with what the office learnt from them. */
export async function holdingsOf(
  view: View,
  records: CustomerRow[],
  without: number[] = [],
): Promise<Holdings> {
  const { db } = view;
  const recordIds = records.map(({ id }) => id);
  const userIds = [0, ...records.flatMap(({ userId }) => userId ?? [])];
  const identifiers = (await identifiersOf(view, recordIds)).filter(
    ({ source, sourceId }) => source === 'deal' || !without.includes(sourceId ?? 0),
  );
  const strayCash = [0, ...(await strayCashOf(view, identifiers))];

  const claims = db
    .selectFrom('claims')
    .select('number as id')
    .where('customerId', 'in', recordIds)
    .where('number', 'not in', [0, ...without])
    .$asScalar();
  const deals = db.selectFrom('deals').select('id').where('customerId', 'in', recordIds).$asScalar();
  const withdrawals = db.selectFrom('withdrawals').select('id').where('userId', 'in', userIds).$asScalar();
  const payments = db
    .selectFrom('receipts')
    .select('id')
    .where((eb) => eb('claimNumber', 'in', claims).or('id', 'in', strayCash))
    .$asScalar();
  const booked = subjectsOf({ claim: claims, receipt: payments, withdrawal: withdrawals });
  const lines = db
    .selectFrom('paymentLines')
    .select('id')
    .where((eb) => eb('claimNumber', 'in', claims).or('subject', 'in', booked))
    .$asScalar();
  return {
    records,
    recordIds,
    userIds,
    identifiers,
    claims,
    deals,
    payments,
    lines,
    withdrawals,
    tillDocuments: db
      .selectFrom('tillDocuments')
      .select('id')
      .where('transactionId', 'in', db.selectFrom('transactions').select('id').where('subject', 'in', booked))
      .$asScalar(),
    documents: db.selectFrom('documents').select('id').where('claimNumber', 'in', claims).$asScalar(),
    chats: db
      .selectFrom('conversations')
      .select('id')
      .where((eb) =>
        eb('userId', 'in', userIds).or(
          eb('claimNumber', 'in', claims).and('ownsClaim', '=', true).and('userId', 'is', null),
        ),
      )
      .$asScalar(),
    subjects: subjectsOf({
      claim: claims,
      deal: deals,
      receipt: payments,
      line: lines,
      withdrawal: withdrawals,
      user: db.selectFrom('users').select('id').where('id', 'in', userIds).$asScalar(),
      flag: db.selectFrom('flags').select('id').where('customerId', 'in', recordIds).$asScalar(),
    }),
  };
}

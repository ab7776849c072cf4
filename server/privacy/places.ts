import { sql, type Expression, type SqlBool } from 'kysely';
import { ERASED } from '#shared/privacy/erased';
import type { Tables } from '../db/tables';
import type { Tx, View } from '../office/transact';
import type { Sealed } from '../sealing/office-key';
import type { Holdings } from './holdings';

// Where a customer's details lie. A new column that can hold one needs a line here.

type Column<T extends keyof Tables> = keyof Tables[T] & string;

interface Place {
  table: keyof Tables;
  where: Expression<SqlBool>;
  /** What each personal column becomes, if it holds anything. */
  blanks: Partial<Record<string, string | null>>;
  sealed: string[];
  /** The whole row goes. */
  whole: boolean;
}

function among(column: string, ids: Expression<unknown> | number[]): Expression<SqlBool> {
  return sql`${sql.ref(column)} in ${Array.isArray(ids) ? sql`(${sql.join(ids)})` : ids}`;
}

/** Rows that are money records, less these columns. */
function kept<T extends keyof Tables>(
  table: T,
  [by, ids]: [Column<T>, Expression<unknown> | number[]],
  blanks: Partial<Record<Column<T>, string | null>>,
  sealed: Column<T>[] = [],
): Place {
  return { table, where: among(by, ids), blanks, sealed, whole: false };
}

/** Rows that go whole. `columns` are those whose values a kept answer may repeat. */
function gone<T extends keyof Tables>(
  table: T,
  [by, ids]: [Column<T>, Expression<unknown> | number[]],
  columns: Column<T>[] = [],
  sealed: Column<T>[] = [],
): Place {
  const blanks = Object.fromEntries([...columns, ...sealed].map((column) => [column, null]));
  return { table, where: among(by, ids), blanks, sealed, whole: true };
}

function placesOf(held: Holdings): Place[] {
  const { recordIds, userIds, claims, payments } = held;
  const id = { customerName: null, customerDocument: null };
  return [
    kept('claims', ['number', claims], {
      email: '',
      address: null,
      payoutAccount: ERASED,
      payoutHolder: null,
      payoutMemo: null,
      payerName: null,
      payerAccount: null,
      paymentHint: null,
      slipName: null,
      refundAccount: ERASED,
      refundMemo: null,
    }),
    kept('claimEvents', ['claimNumber', claims], { note: null }),
    kept('verifications', ['claimNumber', claims], { note: null }),
    kept('receipts', ['id', payments], { note: null, refundAccount: ERASED, refundMemo: null }),
    kept('paymentLines', ['id', held.lines], {
      payer: ERASED,
      payerAccount: ERASED,
      otherSenders: null,
      payee: ERASED,
      address: ERASED,
      purpose: ERASED,
    }),
    kept('deals', ['id', held.deals], id, ['customerDocument']),
    kept('tillDocuments', ['id', held.tillDocuments], id, ['customerDocument']),
    kept('withdrawals', ['id', held.withdrawals], { account: ERASED, memo: null }),
    // A paid one's note is the bank's reference.
    kept(
      'withdrawals',
      ['id', sql`(select id from withdrawals where status = 'wdfail' and id in ${held.withdrawals})`],
      { note: null },
    ),
    kept('flags', ['customerId', recordIds], { note: null }),
    kept('blockFlags', ['subject', held.subjects], { seen: ERASED }),
    kept('contestEntries', ['claimNumber', claims], { email: ERASED }),
    kept('contestWinners', ['claimNumber', claims], { email: ERASED }),
    gone('payers', ['receiptId', payments], ['name', 'account']),
    gone('identifiers', ['customerId', recordIds]),
    gone('customerTerms', ['customerId', recordIds]),
    gone('customerNotes', ['customerId', recordIds], ['text']),
    gone('identities', ['customerId', recordIds], ['name']),
    gone('messages', ['conversationId', held.chats], ['text']),
    gone('cards', ['userId', userIds], ['label'], ['account', 'holder', 'memo']),
    gone('secondFactors', ['userId', userIds]),
    gone('codes', ['userId', userIds]),
    gone('letters', ['claimNumber', claims]),
  ];
}

/** Every personal value that these holdings have, in the clear. */
export async function personalValues({ db, key }: View, held: Holdings): Promise<Set<string>> {
  const values = new Set(held.identifiers.map(({ value }) => value));
  for (const { table, where, blanks, sealed } of placesOf(held)) {
    const columns = Object.keys(blanks).map((column) => sql.ref(column));
    if (columns.length === 0) continue;
    const { rows } = await sql<Record<string, string | null>>`
      select ${sql.join(columns)} from ${sql.table(table)} where ${where}`.execute(db);
    for (const [column, value] of rows.flatMap((row) => Object.entries(row)))
      if (value) values.add(sealed.includes(column) ? key.unseal(value as Sealed) : value);
  }
  return values;
}

export async function clearPlaces({ db }: Tx, held: Holdings): Promise<void> {
  for (const { table, where, blanks, whole } of placesOf(held)) {
    const changes = Object.entries(blanks).map(([name, blank]) => {
      const column = sql.ref(name);
      return sql`${column} = case when ${column} <> '' then ${blank} else ${column} end`;
    });
    const change = whole
      ? sql`delete from ${sql.table(table)}`
      : sql`update ${sql.table(table)} set ${sql.join(changes)}`;
    await sql`${change} where ${where}`.execute(db);
  }
}

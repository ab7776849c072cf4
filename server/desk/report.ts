import { documentKind, type ReportLine, type XReport } from '#shared/desk/schemas';
import { sum, toDecimal, toMinor } from '#shared/money/amount';
import { letterheadOf } from '#shared/printing/letterhead';
import type { View } from '../office/transact';
import { presentShift, type TillShift } from './shifts';
import { cashCurrencies } from './tills';

/** Read from the shift's ledger entries, so whatever moved the till is in it: deals, claims and orders alike. */
async function linesOf({ db, office }: View, shift: TillShift): Promise<ReportLine[]> {
  const totals = await db
    .selectFrom('entries')
    .innerJoin('transactions', 'transactions.id', 'entries.transactionId')
    .select(({ fn }) => [
      'currency',
      'kind',
      fn.sum<bigint | null>('amount').filterWhere('amount', '>', 0n).as('in'),
      fn.sum<bigint | null>('amount').filterWhere('amount', '<', 0n).as('out'),
    ])
    .where('shiftId', '=', shift.id)
    .groupBy(['currency', 'kind'])
    .execute();

  return cashCurrencies(office).map(({ code, asset, scale }) => {
    const written = (amount: bigint): string => toDecimal(amount, scale);
    const first = shift.openingCount.find(({ currency }) => currency === code);
    const opening = toMinor(first?.counted ?? '0', scale);
    const flows = documentKind.options.flatMap((kind) =>
      totals
        .filter((total) => total.currency === code && total.kind === kind)
        .map((total) => ({ kind, in: total.in ?? 0n, out: -(total.out ?? 0n) })),
    );
    const cameIn = sum(flows.map((flow) => flow.in));
    const wentOut = sum(flows.map((flow) => flow.out));
    return {
      currency: code,
      asset,
      opening: written(opening),
      openingGap: first?.difference ?? written(0n),
      in: written(cameIn),
      out: written(wentOut),
      expected: written(opening + cameIn - wentOut),
      flows: flows.map((flow) => ({ kind: flow.kind, in: written(flow.in), out: written(flow.out) })),
    };
  });
}

export async function xReportOf(view: View, shift: TillShift): Promise<XReport> {
  const groups = await view.db
    .selectFrom('tillDocuments')
    .innerJoin('transactions', 'transactions.id', 'tillDocuments.transactionId')
    .select(({ fn }) => [
      'kind',
      'series',
      fn.countAll().as('count'),
      fn.min('number').as('first'),
      fn.max('number').as('last'),
    ])
    .where('shiftId', '=', shift.id)
    .groupBy(['kind', 'series'])
    .execute();
  const numbers = groups
    .filter(({ series }) => series === 'receipt')
    .flatMap(({ first, last }) => [first, last].map(Number));
  return {
    type: 'X',
    office: view.office.settings.name,
    letterhead: letterheadOf(view.office.settings),
    shift: presentShift(view.office, shift),
    at: view.now,
    lines: await linesOf(view, shift),
    documents: documentKind.options.flatMap((kind) =>
      groups.filter((group) => group.kind === kind).map(({ count }) => ({ kind, count: Number(count) })),
    ),
    receipts: numbers.length > 0 ? { first: Math.min(...numbers), last: Math.max(...numbers) } : null,
  };
}

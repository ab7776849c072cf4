/** What a column of a bank's table can hold. A sum is in `amount`, or in `in` and `out`. */
export const columnRoles = [
  'date',
  'time',
  'amount',
  'in',
  'out',
  'direction',
  'party',
  'partyAccount',
  'purpose',
  'reference',
  'status',
  'currency',
  'account',
] as const;

export type ColumnRole = (typeof columnRoles)[number];

export function hasDateAndSum(titles: Partial<Record<ColumnRole, string>>): boolean {
  return Boolean(titles.date && (titles.amount || titles.in || titles.out));
}

import type { FigureFilter, Place } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';

export const reportPaths = {
  profit: '/office/reports',
  position: '/office/reports/position',
  balance: '/office/reports/balance',
  turnover: '/office/reports/turnover',
  files: '/office/reports/files',
};
export type Report = keyof typeof reportPaths;

function address(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export const reportAddress = (report: Report, { from, to }: Period): string =>
  address(reportPaths[report], { from, to });

export const balanceAddress = (day: string, asset?: string): string =>
  address(reportPaths.balance, { day, asset });

export const turnoverAddress = (day: string, asset: string): string =>
  address(reportPaths.turnover, { from: day, to: day, asset });

/** `name` says in words what the filter picks. */
export function entriesAddress({ from, to }: Period, filter: FigureFilter, name?: string): string {
  return address('/office/reports/entries', { from, to, ...filter, name });
}

export function accountAddress(period: Period, { account, currency }: Place, name: string): string {
  return entriesAddress(period, { figure: 'account', account, currency }, name);
}

export function revaluationAddress({ from, to }: Period, asset?: string): string {
  return address('/office/reports/revaluation', { from, to, asset });
}

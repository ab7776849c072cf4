import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  empty,
  line,
  pageOf,
  pageQuery,
  positiveDecimal,
  saying,
  shown,
  time,
} from '../api/fields';
import { taskQuery } from '../tasks/calls';
import { channels, costKinds } from './names';

const day = z.iso.date();
const month = z
  .string()
  .refine(
    (value) => /^[1-9]\d{3}-(0[1-9]|1[0-2])$/.test(value),
    saying('Нужен месяц, например 2026-11', 'Name a month, such as 2026-11'),
  );

/** `from` and `to`, both included, or else a `month`. With none of them, this month. */
export const periodQuery = taskQuery.extend({
  from: day.optional(),
  to: day.optional(),
  month: month.optional(),
});
export type PeriodQuery = z.output<typeof periodQuery>;

const standing = z.object({
  /** Its last day is in a closed month, so these figures are final. */
  closed: z.boolean(),
  /** Set if it reaches back to days with no price history. Up to this day, the values stored with each record stand. */
  storedUntil: day.nullable(),
});
export type Standing = z.infer<typeof standing>;

const periodReport = standing.extend({ from: day, to: day });

/** A reversal counts against the day on which it is booked, so any of these can be negative. */
const takings = z.object({ exchanges: z.int(), turnover: decimal, margin: decimal });
export type Takings = z.infer<typeof takings>;

const revaluation = z.object({
  /** What is held less what is owed. */
  openingAmount: decimal,
  openingPrice: decimal,
  closingAmount: decimal,
  closingPrice: decimal,
  value: decimal,
  /** The part of `value` that no price move explains: it comes of rounding each entry to hundredths. */
  rounding: decimal,
});
export type Revaluation = z.infer<typeof revaluation>;

/** Sums are in the base currency. `net` is margin + revaluation − costs, and also worthAtEnd − worthAtStart − capital. */
export const profit = periodReport.extend({
  worthAtStart: decimal,
  worthAtEnd: decimal,
  /** What the owner put in, less what was taken out. */
  capital: decimal,
  margin: decimal,
  revaluation: decimal,
  costs: decimal,
  net: decimal,
  exchanges: z.int(),
  turnover: decimal,
  /** A claim with no cash in it has no branch. */
  marginByBranch: z.array(takings.extend({ branchId: z.int().nullable(), name: z.string().nullable() })),
  /** Who made the deal or paid the claim out. */
  marginByCashier: z.array(takings.extend({ cashierId: z.int().nullable(), name: z.string().nullable() })),
  marginByDirection: z.array(takings.extend({ from: z.string(), to: z.string() })),
  marginByChannel: z.array(takings.extend({ channel: z.enum(channels) })),
  revaluationByAsset: z.array(revaluation.extend({ asset: z.string() })),
  costsByKind: z.array(z.object({ kind: z.enum(costKinds), value: decimal })),
});
export type Profit = z.infer<typeof profit>;

export const position = z.object({
  asset: z.string(),
  held: decimal,
  /** To customers and referrers. */
  owed: decimal,
  /** `held` less `owed`. */
  amount: decimal,
  /** What open claims will add to `amount`, if all are completed. */
  pending: decimal,
  price: decimal,
  value: decimal,
  /** Of one unit. Null unless `amount` is above zero. */
  averageCost: decimal.nullable(),
  revaluationToday: decimal,
  /** How far from zero `amount` may be, either way. */
  limit: decimal.nullable(),
  pastLimit: z.boolean(),
});
export type Position = z.infer<typeof position>;

const place = z.object({
  /** The ledger's name for it, such as `till:1:2`. */
  account: z.string(),
  /** One of `placeKinds`. More may come. */
  kind: z.string(),
  /** Which account, branch or till it is. Empty where the kind says all. */
  name: z.string(),
  currency: z.string(),
});
export type Place = z.infer<typeof place>;

const balanceRow = place.extend({ amount: decimal, price: decimal, value: decimal });
export type BalanceRow = z.infer<typeof balanceRow>;

/** `worth` is totalHeld − totalOwed + rounding, and also capital + earned. */
export const balanceSheet = standing.extend({
  day,
  held: z.array(balanceRow),
  owed: z.array(balanceRow),
  totalHeld: decimal,
  totalOwed: decimal,
  /** Each row is rounded to hundredths by itself, and worth once for each asset. */
  rounding: decimal,
  worth: decimal,
  /** The owner's net deposits, each at the price of its moment. */
  capital: decimal,
  /** The net of all days so far. */
  earned: decimal,
});
export type BalanceSheet = z.infer<typeof balanceSheet>;

/** In the row's own currency. A debt is negative. */
const turnoverRow = place.extend({ opening: decimal, in: decimal, out: decimal, closing: decimal });
export type TurnoverRow = z.infer<typeof turnoverRow>;

export const turnoverSheet = periodReport.extend({ rows: z.array(turnoverRow) });
export type TurnoverSheet = z.infer<typeof turnoverSheet>;

/** 0 asks for the rows that have none. */
const idOrNone = z.coerce.number<number>().int().min(0).max(2_147_483_647).optional();

export const figureFilter = z.object({
  figure: z.enum(['margin', 'costs', 'capital', 'account']),
  /** These five narrow the margin. */
  branchId: idOrNone,
  cashierId: idOrNone,
  give: currencyCode.optional(),
  get: currencyCode.optional(),
  channel: z.enum(channels).optional(),
  costKind: z.enum(costKinds).optional(),
  /** These two name a row of a sheet. */
  account: line(40).optional(),
  currency: currencyCode.optional(),
});
export type FigureFilter = z.output<typeof figureFilter>;

const figureEntry = z.object({
  transactionId: z.int(),
  day,
  at: time,
  /** For a reversal, that of what it undoes. */
  kind: z.string(),
  reversal: z.boolean(),
  subject: z.string(),
  claimUuid: z.string().nullable(),
  actor: z.string().nullable(),
  note: z.string().nullable(),
  /** What the office gained or, if negative, parted with, and at what market price. Empty for an account. */
  parts: z.array(z.object({ currency: z.string(), amount: decimal, price: decimal })),
  /** Its share of the figure: in the base currency or, for an account, in its own. */
  value: decimal,
  /** It is older than the price history, so `value` is the stored one where there is any. */
  stored: z.boolean(),
});
export type FigureEntry = z.infer<typeof figureEntry>;

const figureEntries = pageOf(figureEntry).extend({ total: decimal });
export type FigureEntries = z.infer<typeof figureEntries>;

const revaluationDay = revaluation.extend({ day });
export type RevaluationDay = z.infer<typeof revaluationDay>;

const calendar = z.object({
  /** The day that an entry made now would get. */
  today: day,
  /** That of the ledger's earliest entry. */
  firstDay: day.nullable(),
  /** The last day of the last closed month. */
  closedThrough: day.nullable(),
});
export type BookCalendar = z.infer<typeof calendar>;

const byAsset = z.object({ asset: currencyCode });
const report = { method: 'GET', access: 'read-books', heavy: true } as const;

export const bookCalls = defineCalls({
  'office.profit': {
    ...report,
    path: '/office/reports/profit/',
    summary: 'Margin, revaluation and costs, which add up to the change in worth',
    query: periodQuery,
    reply: profit,
  },
  'office.position': {
    ...report,
    path: '/office/reports/position/',
    summary: 'What the office has of each asset, across rails and branches',
    query: taskQuery,
    reply: z.array(position),
  },
  'office.setPositionLimit': {
    method: 'PUT',
    path: '/office/reports/position/{asset}/limit/',
    summary: 'Set the position past which the manager is told, or remove it with null',
    access: 'keep-books',
    params: byAsset,
    body: z.object({ limit: positiveDecimal.nullable(), shown }),
    reply: empty,
  },
  'office.balanceSheet': {
    ...report,
    path: '/office/reports/balance/',
    summary: 'What was held and owed at the end of a day, today unless given',
    query: taskQuery.extend({ day: day.optional() }),
    reply: balanceSheet,
  },
  'office.turnoverSheet': {
    ...report,
    path: '/office/reports/turnover/',
    access: 'read-branch-books',
    summary: 'Opening, in, out and closing for each account, vault and till',
    query: periodQuery,
    reply: turnoverSheet,
  },
  'office.figureEntries': {
    ...report,
    path: '/office/reports/entries/',
    access: 'read-branch-books',
    summary: "The ledger's transactions behind a report's figure",
    query: periodQuery.extend(figureFilter.shape).extend(pageQuery.shape),
    reply: figureEntries,
  },
  'office.revaluationDays': {
    ...report,
    path: '/office/reports/revaluation/{asset}/',
    summary: "The days behind an asset's revaluation, newest first",
    params: byAsset,
    query: periodQuery,
    reply: z.array(revaluationDay),
  },
  'office.bookCalendar': {
    method: 'GET',
    path: '/office/reports/calendar/',
    summary: 'Which days the books cover, and which are closed',
    access: 'read-branch-books',
    reply: calendar,
  },
  'office.closeMonth': {
    method: 'POST',
    path: '/office/reports/close/',
    summary: 'Close a month that has ended, and all before it, for good',
    access: 'keep-books',
    body: z.object({ month }),
    reply: calendar,
  },
});

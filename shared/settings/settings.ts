import { z } from 'zod';
import { defaultSafeguards, safeguardSettings } from '../accounts/settings';
import { defineCalls } from '../api/call';
import { confirmQuery, currencyCode, id, line, shown, unsignedDecimal } from '../api/fields';
import { MAX_CURRENCIES } from '../catalogue/currency-calls';
import { lookSettings } from '../look/settings';
import { loyaltySettings } from '../loyalty/settings';
import { letterhead } from '../printing/letterhead';
import { defaultRateSettings, rateSettings } from '../rates/settings';
import { verificationSettings } from '../verification/settings';

const DAY_SECONDS = 86_400;
const MAX_RESERVE_CAPS = 1000;
const seconds = z
  .int()
  .min(1)
  .max(365 * DAY_SECONDS);
const cap = z.int().min(1).max(1_000_000_000);
const share = z.int().min(1).max(100);

const chatSlot = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('builtin') }),
    z.object({ kind: z.literal('external'), url: line(2000).pipe(z.url({ protocol: /^https?$/ })) }),
  ])
  .nullable();
export const chatSlots = z.object({ main: chatSlot, alternative: chatSlot, cash: chatSlot });

export const settings = z.object({
  ...rateSettings.shape,
  name: line(100).min(1),
  ...lookSettings,
  ...letterhead.shape,
  /** The asset in which turnover, thresholds and earnings are counted. */
  baseCurrency: z.string(),
  maintenance: z.boolean(),
  maintenanceMessage: line(500),
  captchaClaim: z.boolean(),
  /** The currencies for which checkout asks who will pay. The service takes a claim that does not say. */
  askPayerFor: z.array(currencyCode).max(MAX_CURRENCIES),
  chat: chatSlots,
  /** The time to pay a claim, and the life of an offer of new figures. */
  claimTtlSeconds: seconds,
  /** The time to bring cash to a branch. */
  visitTtlSeconds: seconds,
  /** How long past the time to pay "I have paid" keeps the hold. */
  reportedTtlSeconds: seconds,
  /** How long a claim waits for the customer's decision before the money is owed back. */
  decisionTtlSeconds: seconds,
  accessTtlSeconds: seconds,
  refreshTtlSeconds: seconds,
  /** Unpaid claims of one e-mail address or account. */
  openClaimsPerCustomer: cap,
  /** A hall's kiosks share a network address, so an address may have this many customers' worth of unpaid claims. */
  customersPerAddress: cap,
  /** New claims from one network address. */
  claimsPerMinute: cap,
  /** How much of a branch's cash in one currency all unpaid claims may hold. */
  bookableCashPercent: share,
  /** Once the unpaid claims of a network address or a customer hold this much of a pool, they get no more of it. */
  unpaidPercentPerAddress: share,
  /** The most of a currency that the public is shown, by its code. It limits no deal. */
  reserveCaps: z
    .record(currencyCode, unsignedDecimal)
    .refine((caps) => Object.keys(caps).length <= MAX_RESERVE_CAPS),
  /** Bookings of cash are judged by the public's figure, so that trying sums cannot find the exact one. */
  bookShownCashOnly: z.boolean(),
  /** The branch of a request that names none. Without it, an office with several refuses such a request. */
  defaultBranchId: id.nullable(),
  /** An upgrade left the two shares at 100, and no manager has yet said whether to keep that. */
  askAboutUnpaidShares: z.boolean(),
  /** 0 turns the daily backup off. */
  dailyBackupsKept: z.int().min(0).max(1000),
  /** Cash over the counter worth more than this, in the base currency, needs the customer's ID. */
  idThreshold: unsignedDecimal,
  ...loyaltySettings,
  ...safeguardSettings.shape,
  ...verificationSettings,
});
export type Settings = z.infer<typeof settings>;

export const defaultSettings: Settings = {
  ...defaultRateSettings,
  ...defaultSafeguards,
  name: 'Obmen',
  accent: '',
  publicAddress: '',
  legalName: '',
  taxNumber: '',
  receiptHeader: '',
  receiptFooter: '',
  baseCurrency: 'RUB',
  maintenance: false,
  maintenanceMessage: '',
  captchaClaim: false,
  askPayerFor: [],
  chat: { main: { kind: 'builtin' }, alternative: { kind: 'builtin' }, cash: { kind: 'builtin' } },
  claimTtlSeconds: 15 * 60,
  visitTtlSeconds: 4 * 60 * 60,
  reportedTtlSeconds: 60 * 60,
  decisionTtlSeconds: DAY_SECONDS,
  accessTtlSeconds: 15 * 60,
  refreshTtlSeconds: 30 * DAY_SECONDS,
  openClaimsPerCustomer: 5,
  customersPerAddress: 40,
  claimsPerMinute: 120,
  bookableCashPercent: 50,
  unpaidPercentPerAddress: 25,
  reserveCaps: {},
  bookShownCashOnly: false,
  defaultBranchId: null,
  askAboutUnpaidShares: false,
  tiers: [],
  referralShare: '0',
  minWithdrawal: '0',
  checkClaimFrom: null,
  checkPeriodFrom: null,
  checkPeriodDays: 30,
  identityDays: 365,
  dailyBackupsKept: 14,
  idThreshold: '1000000',
};

export const settingsCalls = defineCalls({
  'office.settings': {
    method: 'GET',
    path: '/office/settings/',
    summary: "The office's settings",
    access: 'manage-office',
    reply: settings,
  },
  'office.changeSettings': {
    method: 'PATCH',
    path: '/office/settings/',
    summary: 'Change some of the settings',
    access: 'manage-office',
    query: confirmQuery,
    // Stored values are in the base currency, so it is chosen once, when the office is founded.
    body: settings.omit({ baseCurrency: true }).partial().extend({ shown }).strict(),
    reply: settings,
  },
});

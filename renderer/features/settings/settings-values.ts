import Big from 'big.js';
import type { Letterhead } from '#shared/printing/letterhead';
import type { Settings } from '#shared/settings/settings';
import { common } from '../../i18n/common';
import { t } from './texts';

export type NumberName = keyof typeof t.number;

const unitSeconds = { minutes: 60, hours: 3600, days: 86_400 };
const YEAR_SECONDS = 365 * unitSeconds.days;

/** The unit in which each length of time is typed. The other numbers are counts and shares. */
export const units: Partial<Record<NumberName, keyof typeof unitSeconds>> = {
  claimTtlSeconds: 'minutes',
  visitTtlSeconds: 'hours',
  reportedTtlSeconds: 'minutes',
  decisionTtlSeconds: 'hours',
  accessTtlSeconds: 'minutes',
  refreshTtlSeconds: 'days',
};

export const isShare = (name: NumberName): boolean => name.includes('Percent');

const numberNames = Object.getOwnPropertyNames(t.number) as NumberName[];
const sizeOf = (name: NumberName): number => (units[name] ? unitSeconds[units[name]] : 1);
const stored = (name: NumberName, typed: string): number =>
  new Big(typed || 0).times(sizeOf(name)).round().toNumber();

/** The settings as their form holds them. */
export type Values = Record<NumberName, string> &
  Letterhead &
  // The codes, joined by spaces: edits are found by comparing values.
  Record<'askPayerFor', string> &
  Pick<
    Settings,
    'baseCurrency' | 'maintenance' | 'maintenanceMessage' | 'captchaClaim' | 'bookShownCashOnly'
  >;

export function valuesOf(settings: Settings): Values {
  const { baseCurrency, maintenance, maintenanceMessage, captchaClaim } = settings;
  const { legalName, taxNumber, receiptHeader, receiptFooter } = settings;
  const numbers = numberNames.map((key) => [key, new Big(settings[key]).div(sizeOf(key)).round(2).toFixed()]);
  return {
    baseCurrency,
    maintenance,
    maintenanceMessage,
    captchaClaim,
    askPayerFor: settings.askPayerFor.toSorted().join(' '),
    bookShownCashOnly: settings.bookShownCashOnly,
    legalName,
    taxNumber,
    receiptHeader,
    receiptFooter,
    ...(Object.fromEntries(numbers) as Record<NumberName, string>),
  };
}

export function editsOf(values: Values, before: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== before[name as keyof Values]),
  );
}

function editedNumbers(edits: Partial<Values>): [NumberName, number][] {
  return numberNames.flatMap((name) =>
    edits[name] === undefined ? [] : [[name, stored(name, edits[name])]],
  );
}

export function problemsOf(edits: Partial<Values>): Record<string, string | false> {
  return Object.fromEntries(
    editedNumbers(edits).map(([name, value]) => [
      name,
      (value < 1 && common.aboveZero) ||
        (name in units && value > YEAR_SECONDS && t.tooLong) ||
        (isShare(name) && value > 100 && t.shares.tooLarge),
    ]),
  );
}

export function codesIn(joined: string): string[] {
  return joined.split(' ').filter(Boolean);
}

export function requestOf({ askPayerFor, ...edits }: Partial<Values>): Partial<Settings> {
  return {
    ...edits,
    ...(askPayerFor !== undefined && { askPayerFor: codesIn(askPayerFor) }),
    ...Object.fromEntries(editedNumbers(edits)),
  } as Partial<Settings>;
}

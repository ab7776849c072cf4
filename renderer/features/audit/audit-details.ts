import type { AuditEntry } from '#shared/audit/calls';
import type { NumberSetting } from '#shared/audit/details';
import { statusNames } from '#shared/claims/status-names';
import { trimmed } from '#shared/money/amount';
import { isOnChain, networks } from '#shared/requisites/networks';
import { defineTexts } from '../../i18n/define-texts';
import { formatNumber, formatPercent } from '../../i18n/numbers';
import { formatDateTime, formatDuration } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { t as fields } from '../../ui/field-texts';
import { t as approvals } from '../approvals/texts';
import { t as backups } from '../backups/texts';
import { currencyName } from '../catalogue/currency-name';
import { t as currencies } from '../catalogue/currency-texts';
import { s as chat } from '../chat/staff-texts';
import { t as content } from '../content/texts';
import { t as loyalty } from '../loyalty/texts';
import { t as people } from '../people/texts';
import { originNames } from '../rates/market-texts';
import { pauseNames } from '../rates/texts';
import { t as settings } from '../settings/texts';
import { detailNames, subjectNames, t, valueNames } from './texts';

type Words = Partial<Record<string, string>>;

export interface Detail {
  key: string;
  label: string;
  lines: string[];
  /** The value that this one replaced. */
  formerly?: string[];
}

const NOTHING = '—';

/** Keys that are not shown, because they repeat the entry's time or subject. */
const REPEATED = new Set(['id', 'updatedAt']);
const PERCENTS = new Set(['margin', 'discount', 'referralShare', 'rateJumpPercent', 'premium']);
const DECIMALS = new Set(['amount', 'fee', 'min', 'max', 'step', 'price', 'heldPrice']);
const IN_BASE = /^(bookRate|turnover|idThreshold|minValue|minWithdrawal|check\w+From)$/;

/** For each key of a detail, the tables that hold the labels of its values. */
const vocabularies: Partial<Record<string, Words[]>> = {
  status: [defineTexts(statusNames)],
  state: [loyalty.promocodes.state],
  staff: [people.roles],
  was: [people.roles],
  pause: [pauseNames],
  origin: [originNames],
  cause: [backups.cause],
  kind: [currencies.kinds, chat.kinds],
  requisite: [fields.requisite],
  terms: [valueNames],
  overruled: [valueNames],
  security: [valueNames],
};

const settingNames: Words = settings.number satisfies Record<NumberSetting, string>;

function labelOf(key: string): string {
  return detailNames[key] ?? settingNames[key] ?? key;
}

const purposeTitles: Partial<Record<string, (number: number) => string>> = {
  'reverse claim': (number) => approvals.visitReversal(number),
  'pay out claim': (number) => approvals.payout(number),
  'refund claim': (number) => approvals.refund(number),
  'return payment': () => approvals.unmatched,
};

/** What a manager approved, which the service records as an English sentence. */
function describePurpose(catalogue: CatalogueStore, purpose: string): string {
  const [, deals] = /^reverse deal (.+)$/.exec(purpose) ?? [];
  if (deals) return t.reversal(deals);
  const [, verb = '', number, amount, currency = '', account] =
    /^(\D+) (\d+)(?:: (\S+) (\w+)(?: to (.+))? \(\S+\))?$/.exec(purpose) ?? [];
  const title = purposeTitles[verb]?.(Number(number));
  if (title && !amount) return title;
  if (title && amount)
    return `${title}: ${catalogue.money(amount, currency)}${account ? ` → ${account}` : ''}`;
  const [, give, from = '', to = '', rateIn, out] =
    /^exchange (\S+) (\w+) for (\w+) at (\S+):(\S+)$/.exec(purpose) ?? [];
  if (!give) return purpose;
  const rate = describeRecord(catalogue, { in: rateIn, out });
  return `${valueNames['special']} ${rate}: ${catalogue.money(give, from)} → ${currencyName(catalogue, to)}`;
}

function describeText(catalogue: CatalogueStore, key: string, text: string): string {
  if (key.endsWith('At')) return formatDateTime(text);
  if (key === 'purpose') return describePurpose(catalogue, text);
  if (/^(currency|from|to)$/.test(key)) return currencyName(catalogue, text);
  if (/^(requisite|network)$/.test(key) && isOnChain(text)) return networks[text].name;
  if (PERCENTS.has(key)) return formatPercent(text);
  if (/^(amount|give|get|paid|got)$/.test(key) && text.includes(' ')) {
    return catalogue.money(...(text.split(' ') as [string, string]));
  }
  const base = catalogue.settings?.office.baseCurrency;
  if (base && IN_BASE.test(key)) return catalogue.money(text, base);
  if (DECIMALS.has(key)) return formatNumber(trimmed(text));
  return vocabularies[key]?.map((words) => words[text]).find(Boolean) ?? text;
}

function describeRecord(catalogue: CatalogueStore, record: Record<string, unknown>): string {
  const { in: rateIn, out, from, to, pause, currency, amount, opens, closes } = record as Words;
  if (rateIn && out) return `${formatNumber(rateIn)} : ${formatNumber(out)}`;
  if (currency && amount) return catalogue.money(amount, currency);
  if (opens) return `${opens}–${closes}`;
  if (from && to) {
    const pair = [from, to].map((code) => currencyName(catalogue, code)).join(' → ');
    return pause ? `${pair}: ${describeValue(catalogue, 'pause', pause)}` : pair;
  }
  return labelled(catalogue, record).join(', ');
}

function labelled(catalogue: CatalogueStore, record: object): string[] {
  return Object.entries(record).map(([key, value]) =>
    key === 'kind' || key === 'feed'
      ? describeValue(catalogue, key, value)
      : `${labelOf(key)}: ${describeValue(catalogue, key, value)}`,
  );
}

function describeValue(catalogue: CatalogueStore, key: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  if (typeof value === 'string') return value ? describeText(catalogue, key, value) : NOTHING;
  if (typeof value === 'number') {
    if (key.endsWith('Seconds')) return formatDuration(value * 1000);
    const branch = key === 'branchId' && catalogue.everyBranch.find(({ id }) => id === value);
    return branch ? branch.name : key === 'bytes' ? formatNumber(value) : String(value);
  }
  if (Array.isArray(value))
    return value.map((item) => describeValue(catalogue, key, item)).join(', ') || NOTHING;
  return (value ? describeRecord(catalogue, value as Record<string, unknown>) : '') || NOTHING;
}

function linesOf(catalogue: CatalogueStore, key: string, value: unknown): string[] {
  if (Array.isArray(value) && value.length > 0)
    return value.map((item) => describeValue(catalogue, key, item));
  if (value && /^(chat|openingHours|exportCodes|reserveCaps|source)$/.test(key))
    return labelled(catalogue, value);
  return [describeValue(catalogue, key, value)];
}

/** An entry's details in words. A key or a value that has none is shown as it was stored. */
export function detailsOf(catalogue: CatalogueStore, { action, details }: AuditEntry): Detail[] {
  // A setting or right that was cleared is shown as such; other empty values are left out.
  const keepsEmpty = action === 'settings.changed' || action === 'staff.right_set';
  const { before = {}, ...values } = details as { before?: Record<string, unknown> };
  return Object.entries(values)
    .filter(([key]) => !REPEATED.has(key))
    .map(([stored, value]) => {
      const key = action === 'promocode.saved' && stored === 'value' ? 'discount' : stored;
      const sum = key === 'amount' &&
        'currency' in details && { amount: value, currency: details['currency'] };
      const lines = linesOf(catalogue, key, sum || value);
      const formerly = stored in before ? linesOf(catalogue, key, before[stored]) : undefined;
      return { key, label: labelOf(key), lines, formerly };
    })
    .filter(({ lines, formerly }) => keepsEmpty || formerly || lines.join() !== NOTHING);
}

/** "Margin: 1.5% → 2%" for each value that an entry changed; just the name where a value runs to several lines. */
export function changesIn(details: Detail[]): string[] {
  return details.flatMap(({ label, lines, formerly }) => {
    if (!formerly) return [];
    return lines.length > 1 || formerly.length > 1 ? label : `${label}: ${formerly.join()} → ${lines.join()}`;
  });
}

/** "Claim #12" for `claim:12`, "Reserve: Bitcoin" for `reserve:BTC`. */
export function subjectOf(catalogue: CatalogueStore, { subject }: AuditEntry): string {
  const [kind = '', id] = subject.split(':');
  const name = subjectNames[kind];
  if (!name || !id) return name ?? subject;
  if (/^\d+$/.test(id)) return t.numbered(name, id);
  const page = kind === 'page' ? (content.pages as Words)[id] : undefined;
  const codes = kind === 'feed' ? [id] : id.split('/').map((code) => currencyName(catalogue, code));
  return `${name}: ${page ?? codes.join(' → ')}`;
}

import { createHash } from 'node:crypto';
import type { Language } from '#shared/i18n/language';
import { pairKey } from '#shared/rates/pair-key';
import type { Prices } from '#shared/rates/price-list';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { presentDirection } from '../directions';
import type { Warning } from '../guards/warning';
import type { DirectionRow } from '../prices';
import type { Plan } from './plan';

const MAX_CHANGES_SHOWN = 500;
/** Ends the digest of a preview that has shown a gaining chain. */
const CHAIN_MARK = '.chain';

/** Leaves out a rate that follows something, since it moves by itself between a preview and its applying. */
function termsOf(row: DirectionRow | undefined): unknown[] {
  if (!row) return [];
  const rate = row.source || row.followsMarket || row.onPriceList ? '' : `${row.baseIn}:${row.baseOut}`;
  return [pairKey(row), rate, row.onPriceList ? '' : row.margin, row.fee, row.min, row.max, row.enabled];
}

function digestOf({ sheet, directions, prices }: Plan): string {
  const hash = createHash('sha256');
  const guards = (warnings: Warning[]): string[] => warnings.map(({ guard }) => guard);
  for (const { before, after, warnings } of directions)
    hash.update(`${[termsOf(before), termsOf(after), guards(warnings)].join('|')}\n`);
  for (const { branchId, before, input, warnings } of prices)
    hash.update(JSON.stringify([branchId, before?.follow ?? before, input, guards(warnings)]));
  hash.update(JSON.stringify([sheet.currencies.map(({ code }) => code), sheet.exportCodes]));
  return hash.digest('base64url');
}

const isGuarded = ({ warnings }: { warnings: Warning[] }): boolean => warnings.length > 0;

function firstOf<Change extends { warnings: Warning[] }>(changes: Change[]): Change[] {
  return [...changes.filter(isGuarded), ...changes.filter((change) => !isGuarded(change))].slice(
    0,
    MAX_CHANGES_SHOWN,
  );
}

export function previewOf(plan: Plan, language: Language): SheetPreview {
  const { view, sheet, directions, prices } = plan;
  const said = (warnings: Warning[]): string[] => warnings.map(({ message }) => message[language]);
  const shown = ({ per, buy, sell }: Prices): SheetPreview['prices'][number]['after'] => ({ per, buy, sell });
  const [lines, counted] = sheet.lines.length > 0 ? [sheet.lines, directions] : [sheet.prices, prices];
  const added = counted.filter(({ before }) => !before).length;
  return {
    added,
    changed: counted.length - added,
    unchanged: lines.length - counted.length,
    guarded:
      [...directions, ...prices].filter(isGuarded).length +
      sheet.currencies.filter(({ unchecked }) => unchecked).length,
    ignoredColumns: sheet.ignoredColumns,
    changes: firstOf(directions).map(({ row, before, after, warnings }) => ({
      row,
      before: before ? presentDirection(view, before) : null,
      after: presentDirection(view, after),
      warnings: said(warnings),
    })),
    prices: firstOf(prices).map(({ row, input, branchId, before, after, warnings }) => ({
      row,
      asset: input.asset,
      branchId,
      before: before ? shown(before) : null,
      after: shown(after),
      warnings: said(warnings),
    })),
    currencies: sheet.currencies,
    chains: [],
    notes: sheet.notes.map((note) => note[language]),
    questions: sheet.questions,
    digest: digestOf(plan),
  };
}

/** Chains are known only once the prices have been tried in a transaction. */
export function withChains(preview: SheetPreview, chains: Warning[], language: Language): SheetPreview {
  if (chains.length === 0) return preview;
  return {
    ...preview,
    guarded: preview.guarded + chains.length,
    chains: chains.map(({ message }) => message[language]),
    digest: preview.digest + CHAIN_MARK,
  };
}

/** What a preview's digest says was shown. */
export function shownIn(digest: string): { plan: string; chain: boolean } {
  return { plan: digest.replace(CHAIN_MARK, ''), chain: digest.endsWith(CHAIN_MARK) };
}

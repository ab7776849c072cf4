import { createHash } from 'node:crypto';
import { pairKey } from '#shared/rates/pair-key';
import { movedTo } from '#shared/rates/price-list';
import { NO_ROW, type PriceList, type PriceRow } from '#shared/rates/price-list-calls';
import { chosenBranch } from '../../catalogue/branches';
import type { Office } from '../../office/office';
import type { View } from '../../office/transact';
import { marketPriceOf } from '../market/prices';
import { pauseOf } from '../pauses';
import { isPositive, listableAssets, marketOf, pairsOf, pricesIn, rowOf } from './rows';
import type { RowTerms } from './tables';

/** Stands for what a person has set in a row. Prices that follow a feed or the main list move by themselves, and are left out. */
export function revisionOf(terms: RowTerms | undefined): string {
  if (!terms) return NO_ROW;
  const { per, distance, follow } = terms;
  const set = distance ? { per, distance } : follow ? movedTo(terms, { buy: '0', sell: '0' }) : terms;
  return createHash('sha256').update(JSON.stringify(set)).digest('base64url').slice(0, 16);
}

/** The list that a request names: a branch's, or null for the main one. */
export function listOf(office: Office, branchId: number | null | undefined): number | null {
  return branchId ? chosenBranch(office, branchId).id : null;
}

export async function readPriceList({ db, office, now }: View, branch?: number | null): Promise<PriceList> {
  const branchId = listOf(office, branch);
  const { baseCurrency } = office.settings;
  const listed = await db
    .selectFrom('directions')
    .select(['from', 'to'])
    .where('onPriceList', '=', true)
    .execute();
  const priced = new Set(listed.map(pairKey));
  const list: PriceList = { baseCurrency, rows: [], unlisted: [] };
  for (const asset of listableAssets(office)) {
    const market = marketPriceOf(office, asset);
    const [own, main] = [rowOf(office, asset, branchId), rowOf(office, asset, null)];
    const [stored, prices] = [own ?? main, pricesIn(office, asset, branchId)];
    const hasFeed = market.source !== null;
    if (!stored || !prices) {
      list.unlisted.push({ asset, market: market.price, hasFeed });
      continue;
    }
    const pause: PriceRow['pause'] = main?.terms.follow ? pauseOf(market, now) : null;
    list.rows.push({
      asset,
      ...prices,
      inherited: !own,
      market: marketOf(office, asset, prices.per),
      hasFeed,
      pause: pause ?? (isPositive(prices) ? null : 'zero'),
      apart: pairsOf(office, asset).filter((pair) => !priced.has(pairKey(pair))),
      revision: revisionOf(own?.terms),
      updatedAt: stored.updatedAt,
    });
  }
  return list;
}

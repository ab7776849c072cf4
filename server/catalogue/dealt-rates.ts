import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { ratioOf } from '#shared/rates/market';
import type { View } from '../office/transact';

/**
 * By asset: its worth in the base currency, by the directions that keep a rate of their own. That is the middle of
 * its newest buying and selling rates, since an imported rate has the margin inside it.
 */
export async function dealtRates({ db, office }: View): Promise<Map<string, Decimal>> {
  const directions = await db
    .selectFrom('directions')
    .select(['from', 'to', 'baseIn', 'baseOut'])
    .where('enabled', '=', true)
    .where('followsMarket', '=', false)
    .where('onPriceList', '=', false)
    .orderBy('updatedAt')
    .execute();

  const base = office.settings.baseCurrency;
  const [bought, sold] = [new Map<string, Decimal>(), new Map<string, Decimal>()];
  for (const { from, to, baseIn, baseOut } of directions) {
    const [gives = '', gets = ''] = [from, to].map((code) => office.currencies.get(code)?.asset);
    if (gives === gets) continue;
    if (gets === base) bought.set(gives, ratioOf(baseOut, baseIn));
    if (gives === base) sold.set(gets, ratioOf(baseIn, baseOut));
  }
  const dealt = new Map([...sold, ...bought]);
  for (const [asset, buy] of bought) {
    const sell = sold.get(asset);
    if (sell) dealt.set(asset, ratioOf(new Big(buy).plus(sell).toFixed(), '2'));
  }
  return dealt;
}

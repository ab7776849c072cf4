import type { Language, Localized } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import type { Watch, Watching } from '#shared/payments/watch-calls';
import { addressesOf } from '#shared/requisites/derive';
import { isOnChain } from '#shared/requisites/networks';
import { tokens } from '#shared/requisites/tokens';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { currencyOf } from '../../catalogue/currencies';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import { secondsBetween } from '../../clock';
import type { CurrencyRow } from '../../office/office';
import type { View } from '../../office/transact';
import { addressesGiven, gapLimitNeeded } from './fresh-addresses';
import { chainName, DEVELOPMENT_CHAIN, habits } from './known-chains';
import { coinOf } from './record';
import type { WatchRow } from './tables';

export function findWatch({ db }: View, accountId: number): Promise<WatchRow | undefined> {
  return db.selectFrom('watches').selectAll().where('accountId', '=', accountId).executeTakeFirst();
}

export function accountOf({ office }: View, accountId: number): { account: string; currency: CurrencyRow } {
  const row = findMoneyAccount(office, accountId);
  return { account: row.account, currency: currencyOf(office, row.currency) };
}

export function otherChain(found: string, expected: string): Localized {
  return {
    ru: `Это узел сети ${chainName(found)}, а счёт — в сети ${chainName(expected)}.`,
    en: `This node is on ${chainName(found)}, but the account is on ${chainName(expected)}.`,
  };
}

/** What a manager should know about a watch, if anything. */
export async function troubleOf({ db }: View, watch: WatchRow): Promise<Localized | null> {
  if (watch.error) return JSON.parse(watch.error) as Localized;
  const minutes = Math.floor(secondsBetween(watch.headAt, watch.lookedAt ?? watch.headAt) / 60);
  if (minutes > habits[watch.kind].stalledMinutes && watch.chain !== DEVELOPMENT_CHAIN) {
    return {
      ru: `У провайдера нет новых блоков уже ${minutes} мин.`,
      en: `The provider has had no new block for ${minutes} min.`,
    };
  }
  const needed = await gapLimitNeeded(db, watch.accountId);
  if (needed <= watch.gapLimit) return null;
  return {
    ru: `Кошелёк может не показывать часть денег. Поднимите в нём лимит пустых адресов (gap limit) хотя бы до ${needed} и укажите это число в настройках наблюдения.`,
    en: `The wallet may not show some of the money. Raise its gap limit to at least ${needed}, and enter that in the watcher's settings.`,
  };
}

export function settingsOf(
  view: View,
  watch: WatchRow,
): Pick<Watch, 'kind' | 'provider' | 'hasKey' | 'confirmations' | 'token' | 'gapLimit'> {
  const { kind, url, key, confirmations, token, gapLimit } = watch;
  return {
    kind,
    provider: new URL(view.key.unseal(url)).origin,
    hasKey: key !== null,
    confirmations,
    token,
    gapLimit,
  };
}

async function presentWatch(view: View, watch: WatchRow, scale: number, language: Language): Promise<Watch> {
  const { startBlock, readBlock, headBlock, lookedAt, balance, balanceBlock: block, balanceAt: at } = watch;
  return {
    ...settingsOf(view, watch),
    chain: chainName(watch.chain),
    startBlock,
    readBlock,
    headBlock,
    lookedAt,
    balance:
      balance !== null && block !== null && at ? { amount: toDecimal(balance, scale), block, at } : null,
    trouble: (await troubleOf(view, watch))?.[language] ?? null,
  };
}

async function presentWallet({ db }: View, walletKey: string): Promise<Watching['wallet']> {
  return { firstAddress: addressesOf(walletKey)(0), given: await addressesGiven(db, walletKey) };
}

export async function presentWatching(view: View, accountId: number, language: Language): Promise<Watching> {
  const { account, currency } = accountOf(view, accountId);
  const { requisite, asset, scale } = currency;
  const watch = await findWatch(view, accountId);
  const coin = coinOf(watch?.chain, currency);
  return {
    asset: coin ? (coin === asset ? 'coin' : 'token') : null,
    usualToken: (isOnChain(requisite) && tokens[requisite]?.[asset]?.contract) || null,
    wallet: isWalletKey(account) ? await presentWallet(view, account) : null,
    watch: watch ? await presentWatch(view, watch, scale, language) : null,
  };
}

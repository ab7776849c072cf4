import { randomUUID } from 'node:crypto';
import type { WatchInput } from '#shared/payments/watch-calls';
import { USUAL_GAP_LIMIT, watchKindOf } from '#shared/payments/watch-kinds';
import { readAddress } from '#shared/requisites/addresses';
import { maskAccount } from '#shared/requisites/mask';
import { audit } from '../../audit/audit';
import type { CurrencyRow } from '../../office/office';
import type { Service } from '../../office/service';
import { requireShown } from '../../office/shown';
import type { Tx, View } from '../../office/transact';
import { conflict, invalid, REQUIRED } from '../../refusal';
import { drop } from '../observe';
import { ChainFailure, type Block } from './chain';
import { knownChains } from './known-chains';
import { coinOf, recentOf } from './record';
import type { WatchRow } from './tables';
import { accountOf, findWatch, otherChain, settingsOf } from './watches';

type Settings = Pick<WatchRow, 'kind' | 'url' | 'key' | 'confirmations' | 'token' | 'gapLimit'>;

/** Settings that the provider has been asked about, and what it said. */
interface Tried extends Settings, Pick<WatchRow, 'chain' | 'decimals'> {
  head: Block;
}

function contractIn({ kind, token }: WatchInput): string | null {
  if (!token) return null;
  const reading = kind !== 'esplora' && readAddress(kind === 'evm' ? 'ethereum' : 'tron', token);
  if (reading && typeof reading === 'object') return reading.address;
  throw invalid('token', {
    ru: 'Это не адрес контракта в этой сети',
    en: "This is not a contract's address on this network",
  });
}

function settingsIn(view: View, accountId: number, input: WatchInput, before?: WatchRow): Settings {
  const { account, currency } = accountOf(view, accountId);
  const kind = watchKindOf(currency.requisite, account);
  if (!kind) {
    throw invalid('kind', {
      ru: 'Наблюдать можно за счетами в Bitcoin, TRON и сетях EVM',
      en: 'Only accounts on Bitcoin, TRON and EVM chains can be watched',
    });
  }
  if (kind !== input.kind)
    throw invalid('kind', { ru: `Этому счёту нужен ${kind}`, en: `This account needs ${kind}` });
  const urlBefore = view.key.unseal(before?.url);
  const url = input.url ?? urlBefore;
  if (!url) throw invalid('url', REQUIRED);
  // A stored key never goes to a new address.
  const key = input.key ?? (url === urlBefore ? view.key.unseal(before?.key) : null);
  return {
    kind,
    url: view.key.seal(url),
    key: kind === 'trongrid' && key ? view.key.seal(key) : null,
    confirmations: input.confirmations,
    token: contractIn(input),
    gapLimit: input.gapLimit ?? before?.gapLimit ?? USUAL_GAP_LIMIT,
  };
}

function requireChain(found: string, { requisite }: CurrencyRow, pinned?: string): void {
  const own = Object.keys(knownChains).find((chain) => knownChains[chain]?.network === requisite);
  const expected = pinned ?? (knownChains[found] && own);
  if (expected && found !== expected) throw invalid('url', otherChain(found, expected));
}

/** Or one asset would be booked as another. */
function requireAsset(token: string | null, coin: string | undefined, { asset }: CurrencyRow): void {
  if (token && asset === coin) {
    throw invalid('token', {
      ru: `${asset} — монета самой сети, контракта у неё нет`,
      en: `${asset} is the chain's own coin, and has no contract`,
    });
  }
  if (!token && coin && asset !== coin) {
    throw invalid('token', {
      ru: `Укажите контракт ${asset}: без него наблюдается ${coin}`,
      en: `Give the contract of ${asset}: without one, ${coin} would be watched`,
    });
  }
}

/** Asks the provider, so it runs outside any transaction. */
export async function tryWatch(
  service: Service,
  view: View,
  accountId: number,
  input: WatchInput,
): Promise<Tried> {
  const before = await findWatch(view, accountId);
  const settings = settingsIn(view, accountId, input, before);
  const { currency } = accountOf(view, accountId);
  const { connect } = await import('./connect');
  const provider = connect(settings, service);
  try {
    const chain = await provider.identify();
    requireChain(chain, currency, before?.chain);
    requireAsset(settings.token, coinOf(chain, currency), currency);
    const decimals = await provider.decimals(settings.token);
    if (decimals === null)
      throw invalid('token', { ru: 'По этому адресу нет токена', en: 'There is no token at this address' });
    return { ...settings, chain, decimals, head: await provider.head() };
  } catch (error) {
    throw error instanceof ChainFailure ? invalid('url', error.reason) : error;
  }
}

/** Two currencies can list one address, and each would book the same money. */
async function refuseTwin(tx: Tx, accountId: number, { chain, token }: Tried): Promise<void> {
  const { account } = accountOf(tx, accountId);
  const others = await tx.db
    .selectFrom('watches')
    .select(['accountId', 'token'])
    .where('chain', '=', chain)
    .where('accountId', '!=', accountId)
    .execute();
  const twin = others
    .filter((other) => other.token === token)
    .map((other) => accountOf(tx, other.accountId))
    .find((other) => other.account.toLowerCase() === account.toLowerCase());
  if (!twin) return;
  throw conflict('already_watched', {
    ru: `За этими деньгами уже наблюдает счёт валюты ${twin.currency.name}`,
    en: `This money is already watched as ${twin.currency.nameEn}`,
  });
}

/** Nobody would count the confirmations of the lines that still wait for them. */
async function forget(tx: Tx, watch: WatchRow): Promise<void> {
  const waiting = recentOf(watch).filter(({ had, needed }) => had < needed);
  await drop(
    tx,
    watch.accountId,
    waiting.map(({ id }) => id),
  );
  await tx.db.deleteFrom('watches').where('accountId', '=', watch.accountId).execute();
}

async function recordChange(
  tx: Tx,
  action: 'watch.set' | 'watch.stopped',
  { accountId, url, confirmations, token }: Settings & { accountId: number },
  actorId: number,
): Promise<void> {
  const { account, currency } = accountOf(tx, accountId);
  const details = {
    account: maskAccount(account),
    host: new URL(tx.key.unseal(url)).host,
    confirmations,
    contract: token,
  };
  await audit(tx, { actorId, action, subject: `currency:${currency.code}`, details });
  tx.notify({ topic: 'health', to: ['manage-office'] });
}

/** A watch of the same asset carries on from where it is. Any other starts at the present block. */
export async function setWatch(
  tx: Tx,
  accountId: number,
  tried: Tried,
  { shown }: WatchInput,
  actorId: number,
): Promise<void> {
  const before = await findWatch(tx, accountId);
  if (before) requireShown(shown, settingsOf(tx, before), ['provider', 'confirmations', 'token', 'gapLimit']);
  await refuseTwin(tx, accountId, tried);
  const { head, ...settings } = tried;
  const columns = {
    ...settings,
    accountId,
    revision: randomUUID(),
    nextLookAt: tx.now,
    failures: 0,
    error: null,
  };
  if (before?.chain === tried.chain && before.token === tried.token) {
    await tx.db.updateTable('watches').set(columns).where('accountId', '=', accountId).execute();
  } else {
    if (before) await forget(tx, before);
    const { height, at } = head;
    const start = { startBlock: height, readBlock: height, readUntil: at, headBlock: height, headAt: at };
    await tx.db
      .insertInto('watches')
      .values({ ...columns, ...start, readFrom: tx.now, bookmark: '{}', recent: '[]', dust: '0' })
      .execute();
  }
  await recordChange(tx, 'watch.set', columns, actorId);
}

export async function stopWatch(tx: Tx, accountId: number, actorId: number): Promise<void> {
  const watch = await findWatch(tx, accountId);
  if (!watch) return;
  await forget(tx, watch);
  await recordChange(tx, 'watch.stopped', watch, actorId);
}

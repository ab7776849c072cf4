import { randomBytes } from 'node:crypto';
import { base58check } from '#shared/requisites/addresses';
import { Refused, StandIn, type Asked } from './stand-in';

export const TETHER = 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t';
export const KEY = '25f66928-top-secret';
const TRANSFER = 'ddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef';

export const newAddress = () => base58check.encode(Uint8Array.of(0x41, ...randomBytes(20)));
const hexOf = (address: string) => Buffer.from(base58check.decode(address)).toString('hex');
const word = (digits: string) => digits.padStart(64, '0');

interface Wish {
  from?: string;
  to: string;
  value: number;
  /** Null for TRX. */
  token?: string | null;
  type?: 'Transfer' | 'Approval';
  fee?: number;
  failed?: boolean;
}
type Transaction = Required<Wish> & { id: string; block: number };

/** Written from the documentation of TronGrid's v1 API and of a full node's HTTP API. */
export class TronGridStandIn extends StandIn {
  genesis = '00000000000000001ebf88508a03865c71d452e25f4d51194196a1d22b6653dc';
  height = 70_000_000;
  /** The index knows nothing after this block. */
  indexed = Infinity;
  private readonly first = { height: this.height, at: Date.now() };
  private transactions: Transaction[] = [];

  /** In a block of its own. */
  send(wish: Wish) {
    const id = randomBytes(32).toString('hex');
    const usual = { from: newAddress(), token: TETHER, type: 'Transfer', fee: 0, failed: false } as const;
    this.transactions.push({ ...usual, ...wish, id, block: ++this.height });
    return id;
  }

  lose(id: string) {
    this.transactions = this.transactions.filter((transaction) => transaction.id !== id);
  }

  protected answer({ url, headers, body }: Asked) {
    if (headers['tron-pro-api-key'] !== KEY) return new Refused(403, '{"Success":false}');
    const [, account, trc20] = /^\/v1\/accounts\/(\w+)\/transactions(\/trc20)?$/.exec(url.pathname) ?? [];
    if (account) return this.history(account, Boolean(trc20), url.searchParams);
    switch (url.pathname) {
      case '/wallet/getblock':
        return body.id_or_num === '0'
          ? { blockID: this.genesis, block_header: { raw_data: {} } }
          : {
              blockID: word('1'),
              block_header: { raw_data: { number: this.height, timestamp: this.timeOf(this.height) } },
            };
      case '/wallet/gettransactioninfobyid':
        return this.info(body.value);
      case '/wallet/getaccount':
        return { balance: this.balance(hexOf(body.address).slice(2), null) || undefined };
      case '/wallet/triggerconstantcontract': {
        if (body.contract_address !== TETHER) return { result: { code: 'CONTRACT_VALIDATE_ERROR' } };
        const value =
          body.function_selector === 'decimals()' ? 6 : this.balance(body.parameter.slice(-40), TETHER);
        return { result: { result: true }, constant_result: [word(value.toString(16))] };
      }
      default:
        return new Refused(404);
    }
  }

  private timeOf(block: number) {
    return this.first.at + (block - this.first.height) * 3000;
  }

  private balance(digits: string, asset: string | null) {
    const share = (address: string) => Number(hexOf(address).endsWith(digits));
    return this.transactions
      .filter(({ token, type, failed }) => token === asset && type === 'Transfer' && !failed)
      .reduce((sum, { from, to, value }) => sum + value * (share(to) - share(from)), 0);
  }

  private info(hash: string) {
    const found = this.transactions.find(({ id }) => id === hash);
    if (!found) return {};
    const { id, block, fee, token, from, to, value } = found;
    const topics = [TRANSFER, word(hexOf(from).slice(2)), word(hexOf(to).slice(2))];
    return {
      id,
      blockNumber: block,
      blockTimeStamp: this.timeOf(block),
      fee: fee || undefined,
      ...(token && {
        contract_address: hexOf(token),
        log: [{ address: hexOf(token).slice(2), topics, data: word(value.toString(16)) }],
      }),
    };
  }

  private history(account: string, ofTokens: boolean, query: URLSearchParams) {
    const limit = Number(query.get('limit') ?? 20);
    if (limit > 200) return new Refused(400, '{"success":false}');
    const all = this.transactions.filter(
      ({ from, to, token, block, failed }) =>
        [from, to].includes(account) &&
        (ofTokens
          ? token && !failed && token === (query.get('contract_address') ?? token)
          : !token || from === account) &&
        block <= this.indexed &&
        this.timeOf(block) >= Number(query.get('min_timestamp')),
    );
    if (query.get('order_by') !== 'block_timestamp,asc') all.reverse();
    const first = all.findIndex(({ id }) => id === query.get('fingerprint')) + 1;
    const page = all.slice(first, first + limit);
    const fingerprint = first + limit < all.length ? page.at(-1)!.id : undefined;
    const data = page.map((one) => (ofTokens ? this.tokenRow(one) : this.row(one)));
    return { success: true, data, meta: { page_size: page.length, fingerprint } };
  }

  private tokenRow({ id, block, token, from, to, type, value }: Transaction) {
    const token_info = { symbol: 'USDT', address: token, decimals: 6 };
    return {
      transaction_id: id,
      token_info,
      block_timestamp: this.timeOf(block),
      from,
      to,
      type,
      value: String(value),
    };
  }

  private row({ id, block, token, from, to, value, failed }: Transaction) {
    const owner_address = hexOf(from);
    const contract = token
      ? {
          type: 'TriggerSmartContract',
          parameter: { value: { owner_address, contract_address: hexOf(token) } },
        }
      : {
          type: 'TransferContract',
          parameter: { value: { owner_address, to_address: hexOf(to), amount: value } },
        };
    const ret = [{ contractRet: failed ? 'REVERT' : 'SUCCESS' }];
    return {
      txID: id,
      blockNumber: block,
      block_timestamp: this.timeOf(block),
      ret,
      raw_data: { contract: [contract] },
    };
  }
}

import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { base58check } from '#shared/requisites/addresses';
import {
  behind,
  confirmationsOf,
  lacking,
  timeOf,
  type Block,
  type Chain,
  type Position,
  type Reading,
  type Transfer,
} from './chain';
import { concerns, decimalsIn, movesIn, numberIn, transfersOf, wordOf, type Move } from './erc20';
import { habits } from './known-chains';
import { unreadable, type Provider } from './provider';

const BLOCK_MILLISECONDS = 3000;
const PAGE_SIZE = 200;
const PAGES_A_STEP = 25;
const TRANSACTIONS_A_STEP = 50;

const hex = z
  .string()
  .regex(/^[\da-f]*$/i)
  .toLowerCase();
/** In hex, an address starts with the network's byte, 41. */
const address = hex.transform((digits) => digits.slice(-40));
const milliseconds = z.int().min(0).max(8e15);

// A node leaves out every field that is zero or empty.
const header = z.object({
  blockID: hex,
  block_header: z.object({
    raw_data: z.object({ number: z.int().default(0), timestamp: milliseconds.default(0) }),
  }),
});
const info = z.object({
  blockNumber: z.int().optional(),
  blockTimeStamp: milliseconds.default(0),
  fee: z.int().default(0),
  result: z.string().optional(),
  contract_address: address.optional(),
  log: z.array(z.object({ address, topics: z.array(hex).default([]), data: hex.default('') })).default([]),
  Error: z.never().optional(),
});
const tokenRow = z.object({
  transaction_id: hex,
  block_timestamp: milliseconds,
  type: z.string(),
  from: z.string(),
  to: z.string(),
  value: z.string(),
  token_info: z.object({ address: z.string().optional() }),
});
const coinRow = z.object({
  txID: hex,
  block_timestamp: milliseconds,
  ret: z.array(z.object({ contractRet: z.string().optional() })),
  raw_data: z.object({
    contract: z.array(z.object({ type: z.string(), parameter: z.object({ value: z.unknown() }) })),
  }),
});
const coinTransfer = z.object({ owner_address: address, to_address: address, amount: z.int() });

/** A row of the account's history. */
interface Row {
  hash: string;
  timestamp: number;
  /** False for approvals, failures, other assets and transfers of nothing. */
  matters: boolean;
  /** Of the coin. A token's moves are taken from the transaction's own logs. */
  move?: Move;
}

function bare(spelt: string): string {
  return bytesToHex(base58check.decode(spelt).slice(1));
}

function spell(digits: string): string {
  return base58check.encode(hexToBytes(`41${digits}`));
}

function rowSchema(account: string, token: string | null): z.ZodType<Row> {
  if (token) {
    return tokenRow.transform(({ transaction_id, block_timestamp, type, from, to, value, token_info }) => ({
      hash: transaction_id,
      timestamp: block_timestamp,
      matters: type === 'Transfer' && token_info.address === token && from !== to && /[1-9]/.test(value),
    }));
  }
  return coinRow.transform(({ txID, block_timestamp, ret, raw_data: { contract } }) => {
    const paid = contract[0]?.type === 'TransferContract' && ret[0]?.contractRet === 'SUCCESS';
    const sent = paid ? coinTransfer.safeParse(contract[0]?.parameter.value).data : undefined;
    const move = sent && { from: sent.owner_address, to: sent.to_address, units: BigInt(sent.amount) };
    return { hash: txID, timestamp: block_timestamp, matters: !!move && concerns(bare(account), move), move };
  });
}

/** TronGrid's index says which transactions to ask about, and its node what they did. */
export class TronGrid implements Chain {
  constructor(private readonly provider: Provider) {}

  async identify(): Promise<string> {
    return (await this.block('0')).blockID;
  }

  async head(): Promise<Block> {
    const { number, timestamp } = (await this.block()).block_header.raw_data;
    return { height: number, at: timeOf(timestamp) };
  }

  async decimals(token: string | null): Promise<number | null> {
    return token ? decimalsIn(await this.call(token, 'decimals()')) : habits.trongrid.coinDecimals;
  }

  async read({ watch, account, recent, depth }: Position): Promise<Reading> {
    // It moves on with the rows and not with the clock, so an index that runs late loses nothing.
    const { since = Date.parse(watch.readUntil) + 1 } = JSON.parse(watch.bookmark) as { since?: number };
    const head = await this.head();
    if (head.height < watch.readBlock) throw behind(head.height, watch.readBlock);
    const { rows, isWhole } = await this.history(account, watch.token, since);
    const listed = new Map(rows.filter(({ matters }) => matters).map((row) => [row.hash, row]));

    const transfers: Transfer[] = [];
    for (const hash of new Set(recent.map((transfer) => transfer.hash))) {
      const known = recent.filter((transfer) => transfer.hash === hash);
      const isFinalAt = (height: number): boolean =>
        known.every((transfer) => confirmationsOf(transfer, height) >= watch.confirmations);
      const isListed = listed.delete(hash);
      if (isListed && isFinalAt(watch.headBlock)) {
        transfers.push(...known);
        continue;
      }
      const moves = known.map(({ from = '', to = '', units }) => ({ from: bare(from), to: bare(to), units }));
      const now = await this.transfersIn(hash, account, watch.token, moves);
      // One of TronGrid's nodes may be a block behind, so the index's word keeps a transfer, but never makes it final.
      transfers.push(...(now ?? (isListed && !isFinalAt(head.height) ? known : [])));
    }

    const fresh = [...listed.values()];
    for (const { hash, timestamp, move } of fresh.slice(0, TRANSACTIONS_A_STEP)) {
      const found = await this.transfersIn(hash, account, watch.token, move ? [move] : []);
      // A new one that the node lacks is asked about at later looks. After an outage this may be the only one.
      const isOnlyChance =
        timestamp > Date.parse(watch.readUntil) &&
        timestamp <= Date.parse(head.at) - depth * BLOCK_MILLISECONDS;
      if (!found && isOnlyChance) throw lacking();
      transfers.push(...(found ?? []));
    }

    const unread = fresh[TRANSACTIONS_A_STEP] ?? (isWhole ? undefined : rows.at(-1));
    const until = unread ? unread.timestamp - 1 : Date.parse(head.at);
    const passed = rows.findLast(({ timestamp }) => timestamp <= until - depth * BLOCK_MILLISECONDS);
    const read = transfers.filter(({ at }) => Date.parse(at) <= until).map(({ block }) => block ?? 0);
    return {
      head,
      readBlock: unread ? Math.max(watch.readBlock, ...read) : head.height,
      readUntil: timeOf(until),
      isCaughtUp: !unread,
      transfers,
      balance: unread ? undefined : await this.balance(account, watch.token),
      bookmark: { since: passed ? passed.timestamp + 1 : since },
    };
  }

  private block(height?: string): Promise<z.infer<typeof header>> {
    return this.provider.json(header, {
      path: 'wallet/getblock',
      json: { id_or_num: height, detail: false },
    });
  }

  private async call(token: string, selector: string, parameter = ''): Promise<string | undefined> {
    const answer = await this.provider.json(z.object({ constant_result: z.array(hex).default([]) }), {
      path: 'wallet/triggerconstantcontract',
      json: {
        owner_address: spell('0'.repeat(40)),
        contract_address: token,
        function_selector: selector,
        parameter,
        visible: true,
      },
    });
    return answer.constant_result[0];
  }

  private async balance(account: string, token: string | null): Promise<bigint> {
    if (token) {
      const balance = numberIn(await this.call(token, 'balanceOf(address)', wordOf(bare(account))));
      if (balance === null) throw unreadable();
      return balance;
    }
    const { balance } = await this.provider.json(
      z.object({ balance: z.int().default(0), Error: z.never().optional() }),
      { path: 'wallet/getaccount', json: { address: account, visible: true } },
    );
    return BigInt(balance);
  }

  /** Oldest first. */
  private async history(
    account: string,
    token: string | null,
    since: number,
  ): Promise<{ rows: Row[]; isWhole: boolean }> {
    const page = z.object({
      success: z.literal(true),
      data: z.array(rowSchema(account, token)),
      meta: z.object({ fingerprint: z.string().optional() }),
    });
    const rows: Row[] = [];
    let fingerprint: string | undefined;
    for (let count = 0; count < PAGES_A_STEP; count++) {
      const { data, meta } = await this.provider.json(page, {
        path: `v1/accounts/${account}/transactions${token ? '/trc20' : ''}`,
        query: {
          ...(token ? { contract_address: token } : { search_internal: 'false' }),
          min_timestamp: since,
          order_by: 'block_timestamp,asc',
          limit: PAGE_SIZE,
          fingerprint,
        },
      });
      rows.push(...data.filter(({ timestamp }) => timestamp >= since));
      fingerprint = meta.fingerprint;
      if (!fingerprint) break;
    }
    return { rows, isWhole: !fingerprint };
  }

  /** Null if the node has no such transaction. `coinMoves` count where no token is watched. */
  private async transfersIn(
    hash: string,
    account: string,
    token: string | null,
    coinMoves: Move[],
  ): Promise<Transfer[] | null> {
    const found = await this.provider.json(info, {
      path: 'wallet/gettransactioninfobyid',
      json: { value: hash },
    });
    if (found.blockNumber === undefined) return null;
    if (found.result === 'FAILED') return [];
    // Whoever moves tokens through another contract pays that fee.
    const isOwnFee = found.fee > 0 && (!token || found.contract_address === bare(token));
    const fee = isOwnFee ? BigInt(found.fee) : undefined;
    const facts = { hash, block: found.blockNumber, at: timeOf(found.blockTimeStamp), fee };
    return transfersOf(bare(account), token ? movesIn(found.log, bare(token)) : coinMoves, facts, spell);
  }
}

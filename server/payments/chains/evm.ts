import { checksummed } from '#shared/requisites/addresses';
import { behind, ChainFailure, type Chain, type Position, type Reading, type Transfer } from './chain';
import { concerns, decimalsIn, movesIn, numberIn, TRANSFER_TOPIC, transfersOf, wordOf } from './erc20';
import { EvmNode, NodeRefusal, type Header, type Log } from './evm-node';
import { habits } from './known-chains';
import { unreadable, type Provider } from './provider';

const DECIMALS = '313ce567';
const BALANCE_OF = '70a08231';
/** The coin leaves no logs, so its blocks are read whole. */
const BLOCKS_A_STEP = 50;
const RANGES_A_STEP = 10;
const MAX_RANGE = 2000;
const MIN_OVERLAP = 5;

type Mark = Pick<Header, 'height' | 'hash'>;

interface Bookmark {
  /** Blocks that have been read, newest first. The newest that is still on the chain is where a fork began. */
  marks?: Mark[];
  /** The longest range of logs that the provider is thought to give. */
  range?: number;
}

interface Found {
  transfers: Transfer[];
  /** The blocks that they are in. */
  marks: Mark[];
  range?: number;
}

interface Logs {
  logs: Log[];
  range: number;
}

function bare(hex: string): string {
  return hex.slice(2).toLowerCase();
}

/** Providers word their caps in many ways, so any refusal of a range is taken for one. */
function isCap(error: unknown): boolean {
  return (
    error instanceof NodeRefusal ||
    (error instanceof ChainFailure && [400, 413].includes(error.particulars.status ?? 0))
  );
}

/**
 * How many blocks' logs are asked for again: one of a provider's nodes may have a block long before another has its logs.
 * Half a range costs no further request.
 */
function overlapOf(range: number): number {
  return Math.max(MIN_OVERLAP, Math.floor(range / 2));
}

function reorganised(): ChainFailure {
  return new ChainFailure({
    ru: 'Цепочка перестроилась во время чтения.',
    en: 'The chain was reorganised while it was being read.',
  });
}

export class Evm implements Chain {
  private readonly node: EvmNode;

  constructor(provider: Provider) {
    this.node = new EvmNode(provider);
  }

  async identify(): Promise<string> {
    return String(await this.node.chainId());
  }

  head(): Promise<Header> {
    return this.node.header('latest');
  }

  async decimals(token: string | null): Promise<number | null> {
    if (!token) return habits.evm.coinDecimals;
    try {
      return decimalsIn(await this.node.call(bare(token), DECIMALS, 'latest'));
    } catch (error) {
      if (error instanceof NodeRefusal) return null;
      throw error;
    }
  }

  async read({ watch, account, recent, depth }: Position): Promise<Reading> {
    const { marks = [], range = MAX_RANGE } = JSON.parse(watch.bookmark) as Bookmark;
    const [own, token] = [bare(account), watch.token && bare(watch.token)];
    const head = await this.head();
    const reached = marks.filter(({ height }) => height <= head.height);
    const standing = await this.newestStanding(reached, head);
    // A shorter chain that differs in nothing is a slow node, not a reorganisation.
    if (head.height < watch.readBlock && standing === reached[0]) throw behind(head.height, watch.readBlock);

    const floor = Math.max(watch.startBlock, watch.readBlock - depth);
    const fork = standing?.height ?? floor;
    const upTo = Math.min(head.height, watch.readBlock + (token ? range * RANGES_A_STEP : BLOCKS_A_STEP));
    const last = upTo === head.height ? head : await this.node.header(upTo);
    const isCaughtUp = last === head;
    const progress = { head, readBlock: upTo, readUntil: last.at, isCaughtUp };
    if (standing?.hash === last.hash && watch.balanceBlock === upTo)
      return { ...progress, transfers: recent };

    const before = recent.filter(({ block }) => block !== null && block <= fork);
    const logsFrom = Math.max(floor, fork - overlapOf(range)) + 1;
    const found = token
      ? await this.tokenTransfers(own, token, await this.logs(own, token, logsFrom, upTo, range), before)
      : await this.coinTransfers(own, fork + 1, upTo);
    // Only an archive node has the balances of old blocks.
    const balance = isCaughtUp ? await this.balance(own, token, upTo) : undefined;
    if ((await this.node.header(upTo)).hash !== last.hash) throw reorganised();

    const kept = [last, ...found.marks, ...marks.filter(({ height }) => height <= fork)];
    const bookmark: Bookmark = {
      marks: [...new Map(kept.map(({ height, hash }) => [height, { height, hash }])).values()]
        .filter(({ height }) => height > upTo - depth)
        .sort((a, b) => b.height - a.height),
      range: found.range,
    };
    return { ...progress, transfers: [...before, ...found.transfers], balance, bookmark };
  }

  private async newestStanding(marks: Mark[], head: Header): Promise<Mark | undefined> {
    for (const mark of marks) {
      const { hash } = mark.height === head.height ? head : await this.node.header(mark.height);
      if (hash === mark.hash) return mark;
    }
    return undefined;
  }

  private async balance(own: string, token: string | null, height: number): Promise<bigint> {
    if (!token) return this.node.balance(own, height);
    const balance = numberIn(await this.node.call(token, BALANCE_OF + wordOf(own), height));
    if (balance === null) throw unreadable();
    return balance;
  }

  private async coinTransfers(own: string, from: number, to: number): Promise<Found> {
    const found: Found = { transfers: [], marks: [] };
    for (let height = from; height <= to; height++) {
      const block = await this.node.block(height);
      for (const transaction of block.transactions) {
        const move = transaction.to && {
          from: transaction.from,
          to: transaction.to,
          units: transaction.value,
        };
        if (!move || !concerns(own, move)) continue;
        const { succeeded, fee } = await this.node.outcome(transaction.hash);
        if (!succeeded) continue;
        const facts = { hash: `0x${transaction.hash}`, block: height, at: block.at, fee };
        found.transfers.push(...transfersOf(own, [move], facts, checksummed));
        found.marks.push(block);
      }
    }
    return found;
  }

  /** Those that are not `known` yet. A failed transaction leaves no logs. */
  private async tokenTransfers(
    own: string,
    token: string,
    { logs, range }: Logs,
    known: Transfer[],
  ): Promise<Found> {
    const passed = new Set(known.map(({ hash }) => bare(hash)));
    const real = logs.filter(
      (log) => !passed.has(log.transactionHash) && movesIn([log], token).some((move) => concerns(own, move)),
    );
    const found: Found = { transfers: [], marks: [], range };
    for (const [hash, { blockNumber, blockHash }] of new Map(real.map((log) => [log.transactionHash, log]))) {
      const its = real.filter((log) => log.transactionHash === hash).sort((a, b) => a.logIndex - b.logIndex);
      const moves = movesIn(its, token);
      const block = await this.node.header(blockNumber);
      if (block.hash !== blockHash) throw reorganised();
      const outcome = moves.some((move) => move.from === own) ? await this.node.outcome(hash) : undefined;
      const fee = outcome?.sender === own ? outcome.fee : undefined;
      const facts = { hash: `0x${hash}`, block: block.height, at: block.at, fee };
      found.transfers.push(...transfersOf(own, moves, facts, checksummed));
      found.marks.push(block);
    }
    return found;
  }

  /** Halves the range until the provider takes it. One that was never refused is tried longer next time. */
  private async logs(own: string, token: string, from: number, to: number, longest: number): Promise<Logs> {
    const pages: Log[][] = [];
    let range = longest;
    for (let first = from; first <= to;) {
      const last = Math.min(to, first + range - 1);
      try {
        const sent = await this.node.logs(token, [TRANSFER_TOPIC, wordOf(own)], first, last);
        const received = await this.node.logs(token, [TRANSFER_TOPIC, null, wordOf(own)], first, last);
        pages.push(sent, received);
        first = last + 1;
      } catch (error) {
        if (!isCap(error) || last === first) throw error;
        range = Math.ceil((last - first + 1) / 2);
      }
    }
    return {
      logs: pages.flat(),
      range: range < longest ? range : Math.min(MAX_RANGE, Math.ceil(range * 1.25)),
    };
  }
}

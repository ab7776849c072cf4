import { randomBytes } from 'node:crypto';
import { Refused, StandIn, type Asked } from './stand-in';

type Output = [address: string, satoshis: number];
interface Transaction {
  txid: string;
  inputs: Output[];
  outputs: Output[];
  height?: number;
}

export const STRANGER = 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4';

const total = (outputs: Output[]) => outputs.reduce((sum, [, value]) => sum + value, 0);
const outputOf = ([scriptpubkey_address, value]: Output) => ({ scriptpubkey_address, value });

/** Written from Esplora's API.md. */
export class EsploraStandIn extends StandIn {
  genesis = '000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f';
  height = 900_000;
  seconds = Math.floor(Date.now() / 1000);
  /** mempool.space's first page has 50 transactions in all. */
  firstPage = Infinity;
  /** Newest first. */
  private transactions: Transaction[] = [];

  send(inputs: Output[], outputs: Output[]) {
    const txid = randomBytes(32).toString('hex');
    this.transactions.unshift({ txid, inputs, outputs });
    return txid;
  }

  pay(address: string, satoshis: number) {
    return this.send(
      [[STRANGER, satoshis + 9000]],
      [
        [STRANGER, 8000],
        [address, satoshis],
      ],
    );
  }

  mine(blocks = 1) {
    for (const transaction of this.transactions) transaction.height ??= this.height + 1;
    this.height += blocks;
  }

  /** As a replacement or a reorganisation does. */
  lose(txid: string) {
    this.transactions = this.transactions.filter((transaction) => transaction.txid !== txid);
  }

  protected answer({ url }: Asked) {
    const [, kind, name = '', ...rest] = url.pathname.split('/');
    if (kind === 'block-height' && name === '0') return this.genesis;
    if (url.pathname === '/blocks/tip/hash') return String(this.height).padStart(64, '0');
    if (kind === 'block') return { id: name, height: Number(name), timestamp: this.seconds };
    if (kind === 'address') return this.about(name, rest);
    const found = kind === 'tx' && this.transactions.find(({ txid }) => txid === name);
    return found ? this.present(found) : new Refused(404, 'Not found');
  }

  private about(address: string, [txs, chain, lastSeen]: string[]) {
    const own = (outputs: Output[]) => outputs.filter(([owner]) => owner === address);
    const all = this.transactions.filter(({ inputs, outputs }) => own([...inputs, ...outputs]).length > 0);
    const [confirmed, waiting] = [all.filter(({ height }) => height), all.filter(({ height }) => !height)];
    const stats = (some: Transaction[]) => ({
      tx_count: some.length,
      funded_txo_sum: total(own(some.flatMap(({ outputs }) => outputs))),
      spent_txo_sum: total(own(some.flatMap(({ inputs }) => inputs))),
    });
    if (!txs) return { address, chain_stats: stats(confirmed), mempool_stats: stats(waiting) };
    const first = confirmed.findIndex(({ txid }) => txid === lastSeen) + 1;
    const page = confirmed.slice(first, first + 25);
    const listed = chain ? page : [...waiting.slice(0, 50), ...page].slice(0, this.firstPage);
    return listed.map((one) => this.present(one));
  }

  private present({ txid, inputs, outputs, height }: Transaction) {
    return {
      txid,
      fee: total(inputs) - total(outputs),
      vin: inputs.map((input) => ({ prevout: outputOf(input) })),
      vout: outputs.map(outputOf),
      status: height
        ? { confirmed: true, block_height: height, block_time: this.seconds }
        : { confirmed: false },
    };
  }
}

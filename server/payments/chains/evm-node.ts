import { z } from 'zod';
import { ChainFailure, lacking, timeOf, type Block } from './chain';
import { parsed, type Provider } from './provider';

const bytes = z
  .string()
  .regex(/^0x[\da-f]*$/i)
  .transform((hex) => hex.slice(2).toLowerCase());
const quantity = z
  .string()
  .regex(/^0x[\da-f]{1,64}$/i)
  .transform(BigInt);
const count = quantity.transform(Number).pipe(z.number().max(2 ** 40));

const envelope = z.object({
  result: z.unknown().optional(),
  error: z.object({ code: z.number() }).nullish(),
});
const header = z.object({ number: count, hash: bytes, timestamp: count });
const fullBlock = header.extend({
  transactions: z.array(
    z.object({ hash: bytes, from: bytes, to: bytes.nullish(), value: quantity.default(0n) }),
  ),
});
const receipt = z.object({
  from: bytes,
  status: quantity,
  gasUsed: quantity,
  effectiveGasPrice: quantity,
  /** What a rollup charges on top. */
  l1Fee: quantity.nullish(),
});
const log = z.object({
  address: bytes,
  topics: z.array(bytes),
  data: bytes,
  blockNumber: count,
  blockHash: bytes,
  transactionHash: bytes,
  logIndex: count,
});

export type Log = z.infer<typeof log>;
export interface Header extends Block {
  hash: string;
}

/** The node understood the request and said no. */
export class NodeRefusal extends ChainFailure {}

function headerOf({ number, hash, timestamp }: z.infer<typeof header>): Header {
  return { height: number, hash, at: timeOf(timestamp * 1000) };
}

function tagOf(height: number | 'latest'): string {
  return height === 'latest' ? height : `0x${height.toString(16)}`;
}

/** The JSON-RPC calls that a watcher makes. Hex goes in and comes out in lower case, without `0x`. */
export class EvmNode {
  constructor(private readonly provider: Provider) {}

  chainId(): Promise<bigint> {
    return this.ask(quantity, 'eth_chainId');
  }

  async header(height: number | 'latest'): Promise<Header> {
    return headerOf(await this.ask(header, 'eth_getBlockByNumber', tagOf(height), false));
  }

  async block(height: number): Promise<Header & Pick<z.infer<typeof fullBlock>, 'transactions'>> {
    const block = await this.ask(fullBlock, 'eth_getBlockByNumber', tagOf(height), true);
    return { ...headerOf(block), transactions: block.transactions };
  }

  async outcome(hash: string): Promise<{ sender: string; succeeded: boolean; fee: bigint }> {
    const found = await this.ask(receipt, 'eth_getTransactionReceipt', `0x${hash}`);
    const fee = found.gasUsed * found.effectiveGasPrice + (found.l1Fee ?? 0n);
    return { sender: found.from, succeeded: found.status === 1n, fee };
  }

  logs(contract: string, topics: (string | null)[], from: number, to: number): Promise<Log[]> {
    return this.ask(z.array(log), 'eth_getLogs', {
      address: `0x${contract}`,
      topics: topics.map((topic) => topic && `0x${topic}`),
      fromBlock: tagOf(from),
      toBlock: tagOf(to),
    });
  }

  balance(address: string, height: number): Promise<bigint> {
    return this.ask(quantity, 'eth_getBalance', `0x${address}`, tagOf(height));
  }

  call(contract: string, data: string, height: number | 'latest'): Promise<string> {
    return this.ask(bytes, 'eth_call', { to: `0x${contract}`, data: `0x${data}` }, tagOf(height));
  }

  private async ask<T>(schema: z.ZodType<T>, method: string, ...params: unknown[]): Promise<T> {
    const json = { jsonrpc: '2.0', id: 1, method, params };
    const { result, error } = await this.provider.json(envelope, { json });
    if (error) {
      throw new NodeRefusal({
        ru: `Узел отклонил запрос ${method} с кодом ${error.code}.`,
        en: `The node refused ${method} with the code ${error.code}.`,
      });
    }
    if (result === null) throw lacking();
    return parsed(schema, result);
  }
}

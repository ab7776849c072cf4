import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const require = createRequire(import.meta.url);
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const BINARY = `@foundry-rs/anvil-${process.platform}-${ARCH}/bin/anvil${process.platform === 'win32' ? '.exe' : ''}`;

/** Every such token calls itself USDT. */
const TOKEN = `
  pragma solidity ^0.8.0;
  contract Token {
    string public constant symbol = "USDT";
    uint8 public decimals;
    mapping(address => uint256) public balanceOf;
    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    constructor(uint8 places) { decimals = places; balanceOf[msg.sender] = 10 ** (9 + uint256(places)); }
    function approve(address spender, uint256 value) public { emit Approval(msg.sender, spender, value); }
    function transfer(address to, uint256 value) public {
      balanceOf[msg.sender] -= value;
      balanceOf[to] += value;
      emit Transfer(msg.sender, to, value);
    }
    function transferTwice(address to, uint256 value) public { transfer(to, value); transfer(to, value); }
  }`;

function compile() {
  const input = {
    language: 'Solidity',
    sources: { token: { content: TOKEN } },
    settings: { outputSelection: { token: { Token: ['evm.bytecode.object', 'evm.methodIdentifiers'] } } },
  };
  const { evm } = JSON.parse(require('solc').compile(JSON.stringify(input))).contracts.token.Token;
  return { code: evm.bytecode.object as string, selectors: evm.methodIdentifiers as Record<string, string> };
}
let compiled: ReturnType<typeof compile> | undefined;

const word = (value: string | bigint | number) => BigInt(value).toString(16).padStart(64, '0');
const quantity = (value: bigint | number) => `0x${value.toString(16)}`;

/** One of anvil's own accounts, which has coins and owns every token. */
export const PAYER = '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266';

/** A real Ethereum node on loopback. It makes a block for each transaction, and lets a test send as any address. */
export async function startAnvil() {
  const node = spawn(require.resolve(BINARY), ['--host', '127.0.0.1', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    node.once('error', reject).once('exit', () => reject(new Error('anvil ended')));
    createInterface(node.stdout).on('line', (line) => {
      if (line.startsWith('Listening on ')) resolve(`http://${line.slice('Listening on '.length)}`);
    });
  });

  async function rpc(method: string, ...params: unknown[]) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    });
    const { result, error } = (await response.json()) as { result: any; error?: { message: string } };
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** With its gas given, so that one which fails is mined too. */
  async function send(transaction: { from?: string; to?: string; value?: string; data?: string }) {
    const sent = { from: PAYER, gas: quantity(2_000_000), ...transaction };
    if (sent.from !== PAYER) await rpc('anvil_impersonateAccount', sent.from);
    const { transactionHash, contractAddress, gasUsed, effectiveGasPrice } = await rpc(
      'eth_sendTransactionSync',
      sent,
    );
    return {
      hash: transactionHash as string,
      contract: contractAddress as string,
      fee: BigInt(gasUsed) * BigInt(effectiveGasPrice),
    };
  }

  return {
    url,
    rpc,
    mine: (blocks: number) => rpc('anvil_mine', quantity(blocks)),
    fund: (address: string, wei: bigint) => rpc('anvil_setBalance', address, quantity(wei)),
    pay: (to: string, wei: bigint, from = PAYER) => send({ from, to, value: quantity(wei) }),
    async deploy(decimals: number) {
      const { code, selectors } = (compiled ??= compile());
      const { contract } = await send({ data: `0x${code}${word(decimals)}` });
      const method =
        (name: string) =>
        (to: string, units: bigint, from = PAYER) =>
          send({
            from,
            to: contract,
            data: `0x${selectors[`${name}(address,uint256)`]}${word(to)}${word(units)}`,
          });
      return {
        address: contract,
        transfer: method('transfer'),
        approve: method('approve'),
        transferTwice: method('transferTwice'),
      };
    },
    async stop() {
      node.kill();
      await once(node, 'exit');
    },
  };
}

export type Anvil = Awaited<ReturnType<typeof startAnvil>>;

import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lookAtDue } from '#server/payments/chains/look';
import { toDecimal, trimmed } from '#shared/money/amount';
import { checksummed } from '#shared/requisites/addresses';
import { PAYER, startAnvil, type Anvil } from './anvil';
import { Gateway, Refused } from './stand-in';
import { accountIn, officeWith, serving } from './watched';

const ETHER = 10n ** 18n;
const USDT = 10n ** 6n;

let anvil: Anvil;
let usdt: Awaited<ReturnType<Anvil['deploy']>>;
beforeAll(async () => {
  anvil = await startAnvil();
  usdt = await anvil.deploy(6);
}, 60_000);
afterAll(() => anvil.stop());

const newAddress = () => checksummed(randomBytes(20).toString('hex'));

async function watched(token: string | undefined, confirmations = 1) {
  const address = newAddress();
  const gateway = await serving(new Gateway(anvil.url));
  const account = await officeWith(token ? 'USDTERC20' : 'ETH', address);
  const settings = { kind: 'evm', url: `${gateway.url}/v3/top-secret`, confirmations, token } as const;
  await account.watch(settings);
  return { ...account, address, gateway, settings };
}

describe('a token', () => {
  test('pays a claim once it has its confirmations', async () => {
    const { address, claim, refresh, lines } = await watched(usdt.address, 3);
    const placed = await claim('500');
    const { hash } = await usdt.transfer(address, 500n * USDT);
    await refresh();
    expect(await lines()).toMatchObject([
      { state: 'confirming', confirmations: 1, reference: hash, payerAccount: PAYER },
    ]);
    expect((await placed.now()).status).not.toBe('received');

    await anvil.mine(2);
    expect((await refresh()).balance?.amount).toBe('500.000000');
    await refresh();
    expect(await lines()).toMatchObject([{ state: 'explained', claimNumber: placed.number }]);
    expect((await placed.now()).status).toBe('received');
  });

  test('is not seen in earlier blocks, zero transfers, approvals, failures or look-alikes', async () => {
    const address = newAddress();
    const fake = await anvil.deploy(6);
    await usdt.transfer(address, 7n * USDT);
    const { watch, refresh, lines } = await officeWith('USDTERC20', address);
    await watch({ kind: 'evm', url: anvil.url, confirmations: 1, token: usdt.address });
    await usdt.transfer(address, 0n);
    await usdt.approve(address, USDT);
    await usdt.transfer(address, 10n ** 30n);
    await fake.transfer(address, USDT);
    await anvil.pay(address, ETHER);
    await usdt.transfer(address, USDT, address);
    expect((await refresh()).balance?.amount).toBe('7.000000');
    expect(await lines()).toEqual([]);
  });

  test('with 18 decimals matches in spite of dust, and its balance stays the sum of its lines', async () => {
    const wide = await anvil.deploy(18);
    const { address, claim, refresh, lines, standing } = await watched(wide.address);
    const placed = await claim('500');
    const dust = 900_000_000_000n;
    await wide.transfer(address, 500n * ETHER + dust);
    await wide.transfer(address, dust);
    await wide.transferTwice(address, ETHER + dust);
    expect((await refresh()).balance?.amount).toBe('502.000000');
    expect((await lines()).map(({ amount }) => amount)).toEqual([500n * USDT, USDT, USDT]);
    expect((await standing()).comparison).toMatchObject({
      books: '500.000000',
      unbooked: '2.000000',
      unexplained: '0.000000',
    });
    expect((await placed.now()).status).toBe('received');
  });

  test('that is sent carries the fee in the coin, once', async () => {
    const { address, refresh, lines } = await watched(usdt.address);
    const payee = newAddress();
    await anvil.fund(address, ETHER);
    await usdt.transfer(address, 10n * USDT);
    const { fee } = await usdt.transferTwice(payee, 2n * USDT, address);
    await refresh();
    expect((await lines()).filter(({ direction }) => direction === 'out')).toMatchObject([
      { amount: 2n * USDT, address: payee, fee: trimmed(toDecimal(fee, 18)), feeAsset: 'ETH' },
      { amount: 2n * USDT, fee: null },
    ]);
  });

  test('is read after an outage and a restart, through a provider that caps ranges', async () => {
    const { office, address, gateway, params, refresh, lines, health } = await watched(usdt.address);
    gateway.interfere = () => new Refused(503);
    await usdt.transfer(address, USDT);
    await anvil.mine(60);
    await usdt.transfer(address, 2n * USDT);
    expect(await office.manager.refusal('office.refreshWatch', { params })).toMatchObject({ status: 502 });
    expect(await health()).toMatchObject({ state: 'failing', troubles: [expect.stringContaining('503')] });

    await office.restart();
    gateway.interfere = ({ body: { method, params } }) =>
      method === 'eth_getLogs' && params[0].toBlock - params[0].fromBlock >= 10
        ? { error: { code: -32_602, message: 'Up to a 10 block range' } }
        : undefined;
    await refresh();
    expect((await lines()).map(({ amount }) => amount)).toEqual([USDT, 2n * USDT]);
    expect((await health()).state).toBe('ok');
  });

  test('is found though the provider had its block long before its logs', async () => {
    const { address, gateway, refresh, lines } = await watched(usdt.address);
    gateway.interfere = ({ body }) => (body.method === 'eth_getLogs' ? { result: [] } : undefined);
    await usdt.transfer(address, USDT);
    await anvil.mine(30);
    await refresh();
    gateway.interfere = undefined;
    for (const _look of [1, 2]) {
      await anvil.mine(1);
      expect((await refresh()).balance?.amount).toBe('1.000000');
      expect(await lines()).toMatchObject([{ state: 'unexplained' }]);
    }
  });
});

describe('the coin', () => {
  test('is seen coming and going, over more blocks than one step reads', async () => {
    const { address, refresh, lines, standing } = await watched(undefined);
    await anvil.pay(address, 2n * ETHER + 1n);
    await anvil.pay(address, 0n);
    await anvil.mine(55);
    const { fee } = await anvil.pay(PAYER, ETHER / 2n, address);
    const { balance } = await refresh();
    expect(await lines()).toMatchObject([
      { direction: 'in', amount: 200_000_000n, fee: null },
      { direction: 'out', amount: 50_000_000n, fee: trimmed(toDecimal(fee, 18)) },
    ]);
    expect(balance?.amount).toBe(toDecimal(150_000_000n - (fee + 5n * 10n ** 9n) / 10n ** 10n, 8));
    expect((await standing()).comparison).toMatchObject({
      unbooked: balance?.amount,
      unexplained: '0.00000000',
    });
  });

  test('is not seen in a transaction that failed', async () => {
    const { address, refresh, lines } = await watched(undefined);
    await anvil.rpc('anvil_setCode', address, '0x5f5ffd');
    await anvil.pay(address, ETHER);
    await refresh();
    expect(await lines()).toEqual([]);
  });
});

describe.each(['token', 'coin'])('a reorganisation of a %s', (asset) => {
  const pay = (to: string) =>
    asset === 'token' ? usdt.transfer(to, 500n * USDT) : anvil.pay(to, ETHER / 10n);
  const give = asset === 'token' ? '500' : '0.1';
  const start = (confirmations: number) =>
    watched(asset === 'token' ? usdt.address : undefined, confirmations);

  test('drops a line that was final, and freezes its claim', async () => {
    const { address, claim, refresh, lines } = await start(2);
    const placed = await claim(give);
    await pay(address);
    await anvil.mine(8);
    await refresh();
    expect((await placed.now()).status).toBe('received');
    await anvil.rpc('anvil_reorg', 9, []);
    expect(Number((await refresh()).balance?.amount)).toBe(0);
    expect(await lines()).toMatchObject([{ state: 'dropped' }]);
    expect((await placed.now()).frozen).toBe(true);
  });

  test('keeps one line for a transaction that moved to another block', async () => {
    const { address, refresh, lines } = await start(5);
    const before = await anvil.rpc('evm_snapshot');
    const raw = await anvil.rpc('eth_getRawTransactionByHash', (await pay(address)).hash);
    await anvil.mine(2);
    await refresh();
    await anvil.rpc('evm_revert', before);
    await anvil.mine(3);
    await anvil.rpc('eth_sendRawTransactionSync', raw);
    await refresh();
    expect(await lines()).toMatchObject([{ state: 'confirming', confirmations: 1 }]);
  });
});

describe('a watcher', () => {
  test('drops nothing on the word of a node that is behind', async () => {
    const { office, address, gateway, params, refresh, lines } = await watched(usdt.address);
    const old = await anvil.rpc('eth_getBlockByNumber', 'latest', false);
    await usdt.transfer(address, USDT);
    await refresh();
    gateway.interfere = ({ body }) => (body.params[0] === 'latest' ? { result: old } : undefined);
    const { detail } = await office.manager
      .with({ 'accept-language': 'en' })
      .refusal('office.refreshWatch', { params });
    expect(detail).toContain('behind');
    expect(await lines()).toMatchObject([{ state: 'unexplained' }]);
  });

  test('refuses a node of another chain by name, and stays with the chain that it first saw', async () => {
    const { office, gateway, settings, params, refusal } = await watched(usdt.address);
    gateway.interfere = ({ body }) => (body.method === 'eth_chainId' ? { result: '0x38' } : undefined);
    const other = await accountIn(office, 'USDTERC20', newAddress());
    expect((await other.refusal(settings)).fields.url[0]).toMatch(/BNB Smart Chain.*Ethereum/);

    gateway.interfere = ({ body }) => (body.method === 'eth_chainId' ? { result: '0x1' } : undefined);
    expect((await refusal(settings)).fields.url[0]).toMatch(/Ethereum.*31337/);
    expect((await office.manager.refusal('office.refreshWatch', { params })).detail).toMatch(
      /Ethereum.*31337/,
    );
  });

  test('refuses settings that would watch the wrong thing', async () => {
    const { office, address, settings, refusal } = await watched(usdt.address);
    const ether = await accountIn(office, 'ETH', address);
    const blamed = async (refused: Promise<{ fields: object }>) => Object.keys((await refused).fields);
    expect(await blamed(refusal({ ...settings, token: undefined }))).toEqual(['token']);
    expect(await blamed(refusal({ ...settings, token: newAddress() }))).toEqual(['token']);
    expect(await blamed(refusal({ ...settings, token: 'USDT' }))).toEqual(['token']);
    expect(await blamed(refusal({ ...settings, kind: 'esplora' }))).toEqual(['kind']);
    expect(await blamed(ether.refusal(settings))).toEqual(['token']);
  });

  test('carries on under new settings, and when stopped drops what still waits', async () => {
    const { office, address, params, watch, refresh, lines, health } = await watched(usdt.address);
    await usdt.transfer(address, USDT);
    await watch({ kind: 'evm', confirmations: 4, token: usdt.address });
    await refresh();
    expect(await lines()).toMatchObject([{ state: 'confirming', confirmationsNeeded: 4 }]);
    expect((await office.manager.call('office.stopWatch', { params })).watch).toBeNull();
    expect(await lines()).toMatchObject([{ state: 'dropped' }]);
    expect((await health()).state).toBe('off');
  });

  test('looks once when its time comes to two at once, and waits as long as it is asked', async () => {
    const { office, address, gateway, lines } = await watched(usdt.address);
    await usdt.transfer(address, USDT);
    const looksIn = async (seconds: number) => {
      office.pass(seconds);
      gateway.asked.length = 0;
      await Promise.all([lookAtDue(office.service, 'evm'), lookAtDue(office.service, 'evm')]);
      return gateway.asked.filter(({ body }) => body.method === 'eth_chainId').length;
    };
    expect([await looksIn(0), await looksIn(4), await looksIn(1)]).toEqual([1, 0, 1]);
    expect(await lines()).toHaveLength(1);
    gateway.interfere = () => new Refused(429, '', { 'retry-after': '600' });
    expect([await looksIn(5), await looksIn(599), await looksIn(1)]).toEqual([1, 0, 1]);
  });

  test('holds up no write while the provider is slow, and forgets a look that was overtaken', async () => {
    const { office, address, gateway, params, lines } = await watched(usdt.address);
    await usdt.transfer(address, USDT);
    gateway.interfere = async () => {
      await office.manager.call('office.stopWatch', { params });
    };
    await lookAtDue(office.service, 'evm');
    expect(await lines()).toEqual([]);
  });

  test("keeps the provider's key out of replies, the audit and the log", async () => {
    const { office, gateway, params, health } = await watched(usdt.address);
    gateway.interfere = ({ url }) => ({ error: { code: -32_000, message: `Bad key in ${url.pathname}` } });
    const told = [
      await office.manager.refusal('office.refreshWatch', { params }),
      await office.manager.call('office.watch', { params }),
      await office.manager.call('office.audit'),
      await health(),
      office.logged,
    ];
    expect(JSON.stringify(told)).toContain('watch.set');
    expect(JSON.stringify(told)).not.toContain('top-secret');
  });
});

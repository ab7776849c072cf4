import { expect, test } from 'vitest';
import { Refused } from './stand-in';
import { KEY, newAddress, TETHER, TronGridStandIn } from './trongrid';
import { accountIn, officeWith, serving } from './watched';

async function watched(confirmations: number) {
  const [tron, address] = [await serving(new TronGridStandIn()), newAddress()];
  tron.send({ to: address, value: 7_000_000 });
  const account = await officeWith('USDTTRC20', address);
  const settings = { kind: 'trongrid', url: tron.url, key: KEY, confirmations, token: TETHER } as const;
  await account.watch(settings);
  return { ...account, tron, address, settings };
}

test('USDT pays a claim once confirmed, and what only looks like a payment is passed over', async () => {
  const { tron, address, claim, refresh, lines } = await watched(19);
  const placed = await claim('500');
  tron.send({ to: address, value: 0 });
  tron.send({ to: address, value: 500_000_000, type: 'Approval' });
  tron.send({ to: address, value: 500_000_000, token: newAddress() });
  tron.send({ to: address, value: 500_000_000, failed: true });
  const reference = tron.send({ to: address, value: 500_000_000 });
  await refresh();
  expect(await lines()).toMatchObject([{ state: 'confirming', confirmations: 1, reference, address }]);
  tron.height += 18;
  expect((await refresh()).balance?.amount).toBe('507.000000');
  expect((await placed.now()).status).toBe('received');
});

test('a long outage is made up for page by page, and what has settled is not asked about again', async () => {
  const { tron, address, refresh, lines } = await watched(1);
  for (let n = 1; n <= 230; n++) tron.send({ to: address, value: n % 4 === 0 ? n : 0 });
  tron.height += 1000;
  await refresh();
  expect((await lines()).map(({ amount }) => amount)).toEqual(
    Array.from({ length: 57 }, (_, n) => BigInt(4 * n + 4)),
  );
  tron.asked.length = 0;
  await refresh();
  expect(tron.asked).toHaveLength(4);
});

test('a transfer that the index shows late is not lost, and one that the chain loses is dropped', async () => {
  const { tron, address, refresh, lines } = await watched(1);
  tron.indexed = tron.height;
  tron.send({ to: address, value: 1 });
  tron.height += 1000;
  await refresh();
  tron.indexed = Infinity;
  const lost = tron.send({ to: address, value: 2 });
  await refresh();
  tron.indexed = 0;
  await refresh();
  expect(await lines()).toMatchObject([{ state: 'unexplained' }, { state: 'unexplained' }]);
  tron.lose(lost);
  await refresh();
  expect(await lines()).toMatchObject([{ state: 'unexplained' }, { state: 'dropped' }]);
});

test('a transfer from an outage is not passed over because one node lacks it', async () => {
  const { office, tron, address, params, refresh, lines } = await watched(1);
  tron.send({ to: address, value: 1 });
  tron.height += 1000;
  tron.interfere = ({ body }) => (body.value ? {} : undefined);
  expect((await office.manager.refusal('office.refreshWatch', { params })).code).toBe('chain_failed');
  tron.interfere = undefined;
  await refresh();
  expect(await lines()).toHaveLength(1);
});

test('what is sent carries its fee in TRX, and TRX itself can be watched', async () => {
  const { office, tron, address, settings, refresh, lines } = await watched(1);
  await office.manager.call('office.addCurrency', {
    body: {
      code: 'TRX',
      name: 'TRX',
      nameEn: 'TRX',
      asset: 'TRX',
      kind: 'crypto',
      scale: 6,
      step: '0.000001',
      bookRate: '20',
      requisite: 'tron',
    },
  });
  const coin = await accountIn(office, 'TRX', address);
  await coin.watch({ ...settings, token: undefined });
  const payee = newAddress();
  tron.send({ to: address, value: 90_000_000, token: null, fee: 1 });
  tron.send({ from: address, to: payee, value: 5_000_000, fee: 13_500_000 });
  await Promise.all([refresh(), coin.refresh()]);
  expect(await lines()).toMatchObject([{ direction: 'out', address: payee, fee: '13.5', feeAsset: 'TRX' }]);
  expect(await coin.lines()).toMatchObject([{ direction: 'in', amount: 90_000_000n, fee: null }]);
});

test('a test network, an address with no token and a refused key are named, and the key is never told', async () => {
  const { office, tron, params, settings, refusal, watch, health } = await watched(1);
  expect((await refusal({ ...settings, key: 'other' })).fields.url[0]).toContain('403');
  expect((await refusal({ ...settings, token: newAddress() })).fields).toHaveProperty('token');
  const elsewhere = await serving(new TronGridStandIn());
  await refusal({ ...settings, url: elsewhere.url, key: undefined });
  expect(elsewhere.asked[0]!.headers).not.toHaveProperty('tron-pro-api-key');

  const saved = await watch({ kind: 'trongrid', confirmations: 2, token: TETHER });
  tron.genesis = '0000000000000000d698d4192c56cb6be724a558448e2684802de4d6cd8690dc';
  const refused = await office.manager.refusal('office.refreshWatch', { params });
  expect(refused.detail).toContain('TRON Nile');
  const told = [saved, refused, await health(), await office.manager.call('office.audit'), office.logged];
  expect(JSON.stringify(told)).not.toContain(KEY);
});

test('a passing limit of requests is waited out, and an error of the node drops nothing', async () => {
  const { office, tron, address, params, refresh, lines } = await watched(5);
  tron.send({ to: address, value: 1 });
  tron.interfere = () => {
    tron.interfere = undefined;
    return new Refused(429);
  };
  await refresh();
  tron.indexed = 0;
  tron.interfere = ({ body }) => (body.value ? { Error: 'class java.lang.NullPointerException' } : undefined);
  expect((await office.manager.refusal('office.refreshWatch', { params })).code).toBe('chain_failed');
  expect(await lines()).toMatchObject([{ state: 'confirming' }]);
});

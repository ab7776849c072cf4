import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { sqliteFileOf } from '#server/db/open';
import { lookAtDue } from '#server/payments/chains/look';
import { addressesOf } from '#shared/requisites/derive';
import { newClaimOf } from '../../support/claims';
import { newOffice, type TestOffice } from '../../support/office';
import { postgresServer, testDatabase } from '../../support/postgres';
import { EsploraStandIn, STRANGER } from './esplora';
import { officeWith, serving } from './watched';

/** BIP-84's. */
const ZPUB =
  'zpub6rFR7y4Q2AijBEqTUquhVz398htDFrtymD9xYYfG1m4wAcvPhXNfE3EfH1r1ADqtfSdVCToUG868RvUUkgDKf31mGDtKsAYz2oz2AGutZYs';
const [receiving, change] = [addressesOf(ZPUB), addressesOf(ZPUB, true)];
const ADDRESS = receiving(0);
const CENT = 1_000_000;

async function watched(account: string, confirmations: number, before?: (bitcoin: EsploraStandIn) => void) {
  const bitcoin = await serving(new EsploraStandIn());
  before?.(bitcoin);
  bitcoin.mine();
  const opened = await officeWith('BTC', account);
  await opened.watch({ kind: 'esplora', url: bitcoin.url, confirmations });
  return { ...opened, bitcoin };
}

describe('one address', () => {
  test('a payment is seen while it waits, gives way to its replacement, and pays the claim', async () => {
    const { bitcoin, claim, refresh, lines } = await watched(ADDRESS, 2, (chain) => chain.pay(ADDRESS, 5));
    const placed = await claim('0.01');
    const first = bitcoin.pay(ADDRESS, CENT);
    await refresh();
    expect(await lines()).toMatchObject([
      { state: 'confirming', confirmations: 0, externalId: `${first}:1` },
    ]);
    bitcoin.lose(first);
    bitcoin.pay(ADDRESS, CENT);
    bitcoin.mine(2);
    expect((await refresh()).balance?.amount).toBe('0.01000005');
    expect(await lines()).toMatchObject([{ state: 'dropped' }, { state: 'explained' }]);
    expect((await placed.now()).status).toBe('received');
  });

  test('a final line is dropped within six blocks, and stands after them', async () => {
    const { bitcoin, refresh, lines } = await watched(ADDRESS, 1);
    bitcoin.pay(ADDRESS, 1);
    bitcoin.mine(2);
    const lost = bitcoin.pay(ADDRESS, 2);
    bitcoin.mine(6);
    await refresh();
    bitcoin.lose(lost);
    await refresh();
    expect(await lines()).toMatchObject([{ amount: 2n, state: 'dropped' }, { state: 'unexplained' }]);
  });

  test('fewer confirmations make a waiting line final, and drop no older one', async () => {
    const { bitcoin, watch, refresh, lines } = await watched(ADDRESS, 12);
    bitcoin.pay(ADDRESS, 1);
    bitcoin.mine(10);
    await refresh();
    await watch({ kind: 'esplora', confirmations: 1 });
    await refresh();
    expect(await lines()).toMatchObject([{ state: 'unexplained' }]);
  });

  test.each([75, 50])(
    'history is paged, and unconfirmed transactions push none off a first page of %i',
    async (size) => {
      const { bitcoin, refresh, lines } = await watched(ADDRESS, 1);
      bitcoin.firstPage = size;
      for (let n = 1; n <= 60; n++) bitcoin.pay(ADDRESS, n);
      bitcoin.mine(3);
      bitcoin.pay(ADDRESS, 100);
      await refresh();
      for (let n = 1; n <= 50; n++) bitcoin.pay(ADDRESS, 100 + n);
      await refresh();
      expect((await lines()).filter(({ state }) => state !== 'dropped')).toHaveLength(111);
    },
  );

  test('a provider that makes no blocks, or moves to a test network, is a trouble', async () => {
    const { office, bitcoin, params, refresh, health } = await watched(ADDRESS, 1);
    office.pass(5 * 3600);
    await refresh();
    expect((await health()).state).toBe('failing');
    bitcoin.genesis = '000000000933ea01ad0ee984209779baaec3ced90fa3f408719526f8d77f4943';
    expect((await office.manager.refusal('office.refreshWatch', { params })).detail).toContain('Testnet3');
  });
});

describe('a watcher', () => {
  test("that is stopped by a fault of the service's own says so, and loses nothing", async () => {
    const { office, bitcoin, refresh, lines, health } = await watched(ADDRESS, 1);
    const alter = (change: string) =>
      office.service.transact(({ db }) => sql.raw(`alter table ${change}`).execute(db));
    bitcoin.pay(ADDRESS, CENT);
    await alter('"paymentLines" rename to away');
    await lookAtDue(office.service, 'esplora');
    await alter('away rename to "paymentLines"');
    expect((await health()).state).toBe('failing');
    await refresh();
    expect(await lines()).toHaveLength(1);
  });

  test.skipIf(!postgresServer)('runs once on two instances (skipped without PostgreSQL)', async () => {
    const { office, bitcoin, claim, lines } = await watched(ADDRESS, 1);
    const other = await newOffice(true, office.parts.url);
    other.now = office.now;
    await other.start();
    const placed = await claim('0.01');
    bitcoin.pay(ADDRESS, CENT);
    bitcoin.mine();
    const looksBy = async (instances: TestOffice[], seconds: number) => {
      for (const one of [office, other]) one.pass(seconds);
      bitcoin.asked.length = 0;
      await Promise.all(instances.map(({ service }) => lookAtDue(service, 'esplora')));
      return bitcoin.asked.filter(({ url }) => url.pathname === '/block-height/0').length;
    };
    expect(await looksBy([office, other], 0)).toBe(1);
    expect([await looksBy([office], 30), await looksBy([other], 29), await looksBy([other], 1)]).toEqual([
      1, 0, 1,
    ]);
    expect(await lines()).toMatchObject([{ state: 'explained', claimNumber: placed.number }]);
    expect((await placed.now()).status).toBe('received');
  });
});

describe("a wallet's key", () => {
  test('takes no payout at an address that it gave, or that its watcher knows', async () => {
    const { office, claim, watch, refresh } = await officeWith('BTC', ZPUB);
    const payOutTo = async (account: string) =>
      office.guest.send('claims.place', {
        body: await newClaimOf(office.guest, {
          from: 'SBERRUB',
          to: 'BTC',
          give: '50000',
          payout: { account },
        }),
      });
    await claim('0.01');
    expect((await payOutTo(receiving(0).toUpperCase())).status).toBe(400);
    await watch({ kind: 'esplora', url: (await serving(new EsploraStandIn())).url, confirmations: 1 });
    await refresh();
    expect((await payOutTo(change(3))).status).toBe(400);
    expect((await payOutTo(STRANGER)).status).toBe(201);
  });

  test('gives each claim its own address, by which equal sums are told apart, and is shown to no customer', async () => {
    const { office, bitcoin, claim, refresh } = await watched(ZPUB, 1);
    const [first, second] = [await claim('0.01'), await claim('0.01')];
    expect([first.deposit?.account, second.deposit?.account]).toEqual([receiving(0), receiving(1)]);
    bitcoin.pay(receiving(1), CENT);
    bitcoin.mine();
    await refresh();
    expect([(await first.now()).status, (await second.now()).status]).toEqual([
      'awaiting_payment',
      'received',
    ]);
    const seen = await second.owner.call('claims.get', { params: second.params });
    expect(JSON.stringify([first, seen, await office.manager.call('office.audit')])).not.toContain(ZPUB);
  });

  test('passes the addresses that the wallet has used, and takes change for no payment', async () => {
    const { bitcoin, claim, refresh, lines } = await watched(ZPUB, 1, (chain) => {
      for (let n = 0; n <= 90; n += 18) chain.pay(receiving(n), CENT);
    });
    await refresh();
    expect((await claim('0.01')).deposit?.account).toBe(receiving(91));
    bitcoin.send(
      [
        [receiving(0), CENT],
        [receiving(18), CENT],
      ],
      [
        [change(0), 499_000],
        [STRANGER, 1_500_000],
      ],
    );
    bitcoin.send([[receiving(36), CENT]], [[change(1), CENT - 300]]);
    bitcoin.mine();
    expect((await refresh()).balance?.amount).toBe('0.04498700');
    expect((await lines()).sort((a, b) => Number(b.amount - a.amount))).toMatchObject([
      { direction: 'out', amount: 1_500_000n, address: STRANGER, fee: '0.00001', feeAsset: 'BTC' },
      { direction: 'out', amount: 300n, fee: null },
    ]);
  });

  test("is read by the schedule in turns, with open claims' addresses at every look", async () => {
    const { office, bitcoin, claim, refresh, lines } = await watched(ZPUB, 1);
    await claim('0.01');
    await refresh();
    const look = () => {
      office.pass(30);
      return lookAtDue(office.service, 'esplora');
    };
    bitcoin.pay(receiving(0), CENT);
    bitcoin.pay(change(19), 5);
    bitcoin.asked.length = 0;
    await look();
    expect(await lines()).toContainEqual(expect.objectContaining({ address: receiving(0) }));
    expect(bitcoin.asked.length).toBeLessThan(40);
    for (let turn = 0; turn < 4; turn++) await look();
    expect(await lines()).toHaveLength(2);
  });

  test('says when money lies past the gap at which the wallet stops looking', async () => {
    const { bitcoin, claim, watch, refresh, health } = await watched(ZPUB, 1);
    for (let n = 0; n < 22; n++) {
      const { owner, params } = await claim('0.01');
      await owner.call('claims.cancel', { params });
    }
    bitcoin.pay(receiving(21), CENT);
    await refresh();
    expect((await health()).troubles).toEqual([expect.stringContaining('at least 22')]);
    await watch({ kind: 'esplora', confirmations: 1, gapLimit: 100 });
    expect((await health()).state).toBe('ok');
  });

  test.each([
    ['is still there', false, 3],
    ['is destroyed', true, 102],
  ])('gives no address again after a restore, when the old database %s', async (_, destroyed, next) => {
    const { office, claim } = await officeWith('BTC', ZPUB);
    await claim('0.01');
    const file = join(backupsFolderOf(office.folder), (await backUp(office.service, 'manual')).name);
    await claim('0.01');
    await claim('0.01');
    await office.stop();
    if (destroyed && postgresServer) office.parts.url = await testDatabase();
    else if (destroyed) writeFileSync(sqliteFileOf(office.parts), 'what a failing disk left');
    await restore(office.parts, file);
    await office.start();
    expect((await claim('0.01')).deposit?.account).toBe(receiving(next));
    await office.stop();
  });
});

test('a seed phrase is refused as an account or a payout, and is kept nowhere', async () => {
  const { office } = await officeWith('BTC', ADDRESS);
  const account = `${'abandon '.repeat(11)}about`;
  const refused = [
    await office.manager.refusal('office.addDepositAccount', {
      params: { code: 'BTC' },
      body: { account, holder: '' },
    }),
    await office.guest.refusal('claims.place', {
      body: await newClaimOf(office.guest, { payout: { account } }),
    }),
  ];
  for (const { detail } of refused) expect(detail).toMatch(/секретную фразу|seed phrase/);
  expect(JSON.stringify([refused, office.logged, await office.manager.call('office.audit')])).not.toContain(
    'abandon',
  );
});

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { readConfiguration } from '#main/config/configuration';
import { ExitPin } from '#main/kiosk/exit-pin';
import { desktopStorage } from '#main/visit/storage';
import { copyOffice } from '#server/backups/copy';
import { openOfficeKey, writeRecovery } from '#server/backups/recovery-key';
import { restore } from '#server/backups/restore';
import { recordsOfAccount } from '#server/customers/records';
import { searchCustomers } from '#server/customers/search';
import { turnoverIn } from '#server/customers/turnover';
import { appliedMigrations, migrate } from '#server/db/migrate';
import { openDatabase, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { viewOf } from '#server/office/service';
import { preferences } from '#shared/bridge/state';
import { sum } from '#shared/money/amount';
import { printerSettings } from '#shared/printing/front-calls';
import { deal, refusedDeal } from '../desk/support';
import { keepDays, provenProfit } from '../reports/support';
import { PASSWORD } from '../support/accounts';
import { payOut, place, receive } from '../support/claims';
import { contentsOf } from '../support/contents';
import { newOffice, signInEveryone, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { scratchFolder } from '../support/process';
import { codeAt } from '../support/second-factor';

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Fills PostgreSQL in the old format, so that the migrations run there. */
async function copyUnmigrated(parts: TestOffice['parts'], file: string) {
  await using(await openDatabase(parts, parts.log), (target) =>
    using(openSqlite(file), async (source) => {
      await migrate(target, await appliedMigrations(source));
      await copyOffice(source, target);
    }),
  );
}

describe.each(releases)('what version %s stored', (release) => {
  const stored = join(import.meta.dirname, release);
  const expected = readJson(stored, 'expected.json');

  function appFolder() {
    const data = scratchFolder();
    cpSync(join(stored, 'app'), data, { recursive: true });
    const visit = desktopStorage({ data, office: 'demo', log: console }, () =>
      Promise.reject(new Error('unused')),
    );
    return { data, visit };
  }

  async function openStoredOffice(change = '') {
    const office = await newOffice(true);
    office.now = expected.now;
    const bytes = gunzipSync(readFileSync(join(stored, 'obmen.db.gz')));
    const [file, original] = [join(office.folder, 'obmen.db'), join(scratchFolder(), 'original.db')];
    for (const copy of [file, original]) writeFileSync(copy, bytes);
    if (change) await using(openSqlite(file), ({ writer }) => sql.raw(change).execute(writer));
    if (office.parts.url) await copyUnmigrated(office.parts, file);
    await office.start();
    return {
      office,
      rows: await using(openSqlite(original), (stored) => contentsOf(stored, office.service.key)),
    };
  }

  // Migrating takes seconds on PostgreSQL, so what only reads the migrated rows is left to SQLite.
  const testOnSqlite = test.skipIf(postgresServer);
  const testBefore030 = test.runIf(['0.1.0', '0.2.0'].includes(release) && !postgresServer);
  const hasNamedAccounts = !['0.1.0', '0.2.0', '0.3.0'].includes(release);

  test('has a record for every customer, with their claims, deals and documents', async () => {
    const { office } = await openStoredOffice();
    const { reader } = office.service.database;
    const claims = await reader.selectFrom('claims').selectAll().execute();
    const deals = await reader
      .selectFrom('deals')
      .selectAll()
      .where('customerName', 'is not', null)
      .execute();
    const view = await viewOf(office.service);
    const found = async (search: string) => (await searchCustomers(view, search)).map(({ id }) => id);
    for (const { customerId, email, payoutAccount } of claims.filter((claim) => claim.email))
      expect(await found(payoutAccount ?? email)).toContain(customerId);
    for (const { customerId, customerDocument } of deals)
      expect(await found(view.key.unseal(customerDocument!).slice(-4))).toContain(customerId);
    const counted = [
      ...claims.filter(({ status, customerId }) => status === 'completed' && customerId),
      ...deals.filter(({ reversedAt }) => !reversedAt),
    ];
    const records = await reader.selectFrom('customers').select('turnover').execute();
    expect(sum(records.map(({ turnover }) => turnover))).toBe(sum(counted.map(({ baseValue }) => baseValue)));
    expect(counted.length).toBeGreaterThan(0);
    // An account's discount went by this turnover before there were records.
    for (const { userId, turnover } of await reader.selectFrom('members').selectAll().execute())
      expect(turnoverIn(await recordsOfAccount(view, userId))).toBe(turnover);
  });

  test('opens with every value of every row', async () => {
    const { office, rows } = await openStoredOffice();
    const { database, key } = office.service;
    const now = await contentsOf(database, key);
    // A later version may add columns and rows. One that moves a value must follow it here.
    // A backup's copy of the office key leaves the database, and earlier versions kept requests' keys as they came.
    rows.installation = rows.installation!.filter((text) => JSON.parse(text).name !== 'officeKey');
    rows.requests = rows.requests!.map((text) => {
      if (expected.secrets) return text;
      const row = JSON.parse(text);
      const digest = row.digest && key.digest('request', row.digest);
      return JSON.stringify({ ...row, key: key.digest('request key', row.key), digest });
    });
    const prices = now.marketPrices!.map((text) => JSON.parse(text));
    now.currencies = now.currencies!.map((text) => {
      const row = JSON.parse(text);
      return JSON.stringify({ ...row, bookRate: prices.find(({ asset }) => asset === row.asset).price });
    });
    const balances = now.balances!.map((text) => JSON.parse(text));
    const shared = hasNamedAccounts ? [] : balances.filter(({ account }) => account.startsWith('money:'));
    for (const moved of shared) {
      const left = balances.find(
        ({ account, currency }) => account === 'reserve' && currency === moved.currency,
      );
      now.balances!.push(JSON.stringify({ ...left, amount: moved.amount, entries: left.entries - 1 }));
    }
    for (const [table, before] of Object.entries(rows)) {
      const columns = Object.keys(JSON.parse(before[0] ?? '{}'));
      const after = now[table]!.map((text) => JSON.parse(text)).map((row) =>
        JSON.stringify(Object.fromEntries(columns.map((name) => [name, row[name]]))),
      );
      expect(after, table).toEqual(expect.arrayContaining(before));
    }
    expect(rows.claims!.length).toBeGreaterThan(0);
  });

  test.skipIf(hasNamedAccounts)(
    "moves each reserve into its currency's only account, and leaves one with several unassigned",
    async () => {
      const { office, rows } = await openStoredOffice(
        `insert into "depositAccounts" (currency, account, holder, enabled) values ('SBERRUB', '4111111111111111', '', true)`,
      );
      await signInEveryone(office);
      const { manager } = office;
      const accounts = await manager.call('office.moneyAccounts');
      for (const { currency, balance, unassigned, branchId } of await manager.call('office.reserves')) {
        if (branchId !== null) continue;
        const balances = accounts.filter((one) => one.currency === currency).map((one) => one.balance);
        if (currency === 'SBERRUB') expect([unassigned, ...balances]).toEqual([balance, '0.00', '0.00']);
        else expect([Number(unassigned), ...balances]).toEqual([0, balance]);
      }
      const wallet = accounts.find(({ currency }) => currency === 'USDTTRC20')!;
      expect(await manager.call('office.moneyAccountEntries', { params: wallet, query: {} })).toMatchObject({
        count: 1,
        results: [{ kind: 'share_out', amount: wallet.balance }],
      });
      expect(wallet.awaited.count).toBeGreaterThan(0);

      const { uuid } = rows
        .claims!.map((text) => JSON.parse(text))
        .find(({ status, from }) => status === 'completed' && from === 'USDTTRC20');
      await manager.call('office.reverse', {
        params: { uuid },
        body: { reason: 'Booked before the update' },
      });
      const after = (await manager.call('office.reserves')).find(({ currency }) => currency === 'USDTTRC20')!;
      expect(Number(after.balance)).toBeLessThan(Number(wallet.balance));
      expect(after.unassigned).toBe('0.000000');
      expect(await manager.call('office.checkLedger')).toEqual({ ok: true, problems: [] });
    },
  );

  testOnSqlite('has a profit that adds up, on its stored values where prices had no history', async () => {
    const { office, rows } = await openStoredOffice();
    await signInEveryone(office);
    const unpriced = ['0.1.0', '0.2.0'].includes(release);
    const { firstDay, today } = await office.manager.call('office.bookCalendar');
    // What an earlier release stored at a book rate that has been changed since.
    await office.service.transact(({ db }) => sql`update deals set earnings = earnings + 500`.execute(db));
    const parsed = (table: string[]) => table.map((text) => JSON.parse(text));
    const claims = parsed(rows.claims!).filter(({ status }) => status === 'completed');
    const deals = parsed(rows.deals!).filter(({ reversedAt }) => !reversedAt);
    const stored = [...claims, ...deals].reduce((all, { earnings }) => all + parseInt(earnings), 0);

    const profit = await provenProfit(office, { from: firstDay!, to: today });
    expect(Number(profit.margin)).toBeCloseTo((stored + (unpriced ? 500 * deals.length : 0)) / 100, 1);
    expect(profit.storedUntil !== null).toBe(unpriced);
    await keepDays(office);
    expect((await office.manager.call('office.checkLedger')).problems).toEqual([]);
  });

  test('is restored as a backup', async () => {
    const office = await newOffice(true);
    office.now = expected.now;
    const backup = join(scratchFolder(), 'backup.db');
    writeFileSync(backup, gunzipSync(readFileSync(join(stored, 'obmen.db.gz'))));
    await restore(office.parts, backup);
    await office.start();
    const manager = await office.signIn('manager@example.com');
    expect(await manager.call('calculator.reserves')).toMatchObject(expected.reserves);
    const [{ uuid, secret }] = appFolder().visit.claims.get() as [{ uuid: string; secret: string }];
    const owner = office.guest.with({ 'x-claim-secret': secret });
    expect(await owner.call('claims.get', { params: { uuid } })).toMatchObject({ uuid });
  });

  test.runIf(expected.secrets)(
    'keeps its second factor, its blocked document and its recovery key',
    async () => {
      const { totpSecret, recoveryKey, recovery } = expected.secrets;
      const { office } = await openStoredOffice();
      await signInEveryone(office);
      office.pass(60);
      const otp = codeAt(totpSecret, office.now);
      await office.guest.call('token.obtain', {
        body: { email: 'stored@example.com', password: PASSWORD, otp },
      });
      const customer = { name: 'Иной Образец', document: '0000000777' };
      expect((await refusedDeal(office.cashier, { customer })).code).toBe('blocked');
      const { database, key } = office.service;
      await writeRecovery(database.writer, recovery);
      expect((await openOfficeKey(database.reader, recoveryKey)).id).toBe(key.id);
    },
  );

  testOnSqlite('finds each claim by its sum', async () => {
    const { office } = await openStoredOffice();
    await signInEveryone(office);
    const list = async (search?: string) =>
      (await office.cashier.call('desk.claims', { query: { search, size: 100 } })).results;
    const claims = await list();
    expect(claims.map(({ status }) => status)).toContain('completed');
    for (const claim of claims) expect(await list(claim.get)).toContainEqual(claim);
  });

  testOnSqlite('gives each claim the history that the audit log had for it', async () => {
    const { office, rows } = await openStoredOffice();
    await signInEveryone(office);
    const [claims, users, log] = [rows.claims!, rows.users!, rows.audit!].map((table) =>
      table.map((text) => JSON.parse(text)),
    );
    for (const { uuid, number } of claims!) {
      const logged = log!
        .filter(({ subject, action }) => subject === `claim:${number}` && action.startsWith('claim.'))
        .sort((a, b) => a.id - b.id)
        .map(({ action, at, actorId, details }) => ({
          ...details,
          event: action.slice('claim.'.length),
          at,
          actor: users!.find(({ id }) => id === actorId)?.email,
        }));
      const { history } = await office.manager.call('desk.claim', { params: { uuid } });
      expect(history[0]!.event).toBe('placed');
      expect(history).toEqual(logged);
    }
  });

  testBefore030(
    'knows its transfers by any spelling, keeps one that it counted twice, and is asked about the shares',
    async () => {
      const { office } =
        await openStoredOffice(`insert into receipts (currency, "branchId", amount, reference, "referenceKey", "arrivedAt", "onTime", state)
      select 'USDTTRC20', 0, 1, column1, lower(column1), '${expected.now}', false, 'refunded'
      from (values ('0xAB12'), ('https://example.com/tx/ab12'))`);
      await signInEveryone(office);
      const { uuid, give } = await place(office.guest);
      const again = { params: { uuid }, body: { amount: give, reference: 'ab12', confirm: true } };
      expect((await office.cashier.refusal('desk.receive', again)).code).toBe('duplicate_reference');
      const payments = office.service.database.reader.selectFrom('receipts').select('id');
      expect(await payments.where('transferKey', '=', 'ab12').execute()).toHaveLength(2);
      expect(await office.manager.call('office.settings')).toMatchObject({
        bookableCashPercent: 100,
        unpaidPercentPerAddress: 100,
        askAboutUnpaidShares: true,
      });
    },
  );

  testBefore030(
    'takes a price list, and its other dollar rates follow once they are moved over',
    async () => {
      const { office } = await openStoredOffice();
      await signInEveryone(office);
      const post = (buy: string, sell: string) =>
        office.manager.send('office.savePriceList', { body: { rows: [{ asset: 'USD', buy, sell }] } });
      expect((await post('91.50', '93.40')).status).toBe(200);
      const cash = { from: 'CASHUSD', to: 'CASHRUB', give: '100' };
      expect((await office.guest.call('calculator.quote', { body: cash })).get).toBe('9150.00');
      expect((await post('97.50', '99.40')).body.code).toBe('confirm_required');

      const { digest } = await office.manager.call('office.previewMoveToMarket', { query: {} });
      await office.manager.call('office.moveToMarket', { body: { digest } });
      expect((await post('97.50', '99.40')).status).toBe(200);
    },
  );

  test('goes on working: logins, the open claim, the open shift and the Z report', async () => {
    const { office, rows } = await openStoredOffice();
    await office.guest.call('token.refresh', { body: { refresh: expected.refresh } });
    await signInEveryone(office);
    expect(await office.manager.call('calculator.reserves')).toMatchObject(expected.reserves);
    expect(await office.cashier.call('desk.report', { params: expected.report.shift })).toMatchObject(
      expected.report,
    );

    const [{ uuid, secret }] = appFolder().visit.claims.get() as [{ uuid: string; secret: string }];
    const claim = await office.guest
      .with({ 'x-claim-secret': secret })
      .call('claims.get', { params: { uuid } });
    await receive(office, claim);
    expect((await payOut(office, claim)).status).toBe('completed');
    expect((await deal(office.cashier)).receiptNumber).toBe(rows.deals!.length + 3);
    expect(await office.manager.call('office.checkLedger')).toEqual({ ok: true, problems: [] });
  });

  test("opens in the app: the configuration, preferences, printer, exit PIN and a guest's visit", async () => {
    const { data, visit } = appFolder();
    expect(readConfiguration({ data }, data)).toMatchObject(expected.configuration);
    expect(preferences.parse(readJson(data, 'preferences.json'))).toMatchObject({
      language: 'en',
      theme: 'dark',
    });
    expect(printerSettings.parse(readJson(data, 'printer.json'))).toMatchObject({
      deviceName: 'Receipts',
      paperMm: 58,
    });
    await new ExitPin(data, console, Date.now).check('246810');
    expect(visit.chatSecret.get()).toBe('a stored chat secret');
    expect(visit.requests.get()).toMatchObject(expected.requests);
  });
});

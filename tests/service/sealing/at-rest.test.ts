import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Libsql from 'libsql';
import { expect, test, vi } from 'vitest';
import { signToken } from '#server/accounts/tokens';
import { copyOffice } from '#server/backups/copy';
import { backupsFolderOf, listBackups } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { later } from '#server/clock';
import { appliedMigrations, migrate } from '#server/db/migrate';
import { openDatabase, sqliteFileOf, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { readBot } from '#server/health/telegram/bot';
import { readMailServer } from '#server/mail/mail-server';
import { isScrubOwed, sealOldRows } from '#server/office/seal-old-rows';
import { OfficeKey } from '#server/sealing/office-key';
import { upgradeSteps } from '#server/wiring/upgrade-steps';
import { deal } from '../desk/support';
import { newClaimOf, openShift } from '../support/claims';
import { contentsOf } from '../support/contents';
import { pdf } from '../support/documents';
import { newOffice, openOffice, signInEveryone, type TestOffice } from '../support/office';

const SAVED_CARD = '5555555555554477';
const PASSPORT = '4510 987654';
const BLOCKED = 'XK 7654321';
const FEED = 'https://feed.example/?key=feed-secret';

/** Those of `secrets` that a thief would find: in SQLite's files, or in a dump of PostgreSQL. */
async function readable(office: TestOffice, secrets: string[]) {
  const files = ['', '-wal'].map((part) => sqliteFileOf(office.parts) + part).filter(existsSync);
  const stolen = office.parts.url
    ? Buffer.from(JSON.stringify(await contentsOf(office.service.database)))
    : Buffer.concat(files.map((file) => readFileSync(file)));
  return secrets.filter((secret) => stolen.includes(secret));
}

/** Turns on the customer's second factor, and returns its secret and its recovery codes. */
async function enrol({ customer, now }: TestOffice) {
  const { uri } = await customer.call('users.enrolTotp', { body: { password: 'demo-password' } });
  const secret = new URL(uri).searchParams.get('secret')!;
  const at = `@${Math.floor(Date.parse(now) / 1000)}`;
  const code = execFileSync('oathtool', ['--totp', '-b', '-N', at, secret], { encoding: 'utf8' }).trim();
  return [secret, ...(await customer.call('users.confirmTotp', { body: { code } })).recoveryCodes];
}

test('what an office is given today cannot be read in its database', async () => {
  const office = await openOffice();
  const { guest, customer, cashier, manager } = office;
  const key = randomUUID();
  const placing = guest.with({ 'idempotency-key': key });
  const body = await newClaimOf(guest);
  const { secret, uuid } = await placing.call('claims.place', { body });
  await guest
    .with({ 'x-claim-secret': secret! })
    .call('claims.sendSlip', { params: { uuid }, query: { name: 'receipt.pdf' }, file: pdf });
  await customer.call('cards.save', {
    body: { currency: 'SBERRUB', account: SAVED_CARD },
  });
  await openShift(cashier);
  await deal(cashier, { customer: { name: 'Иванов Иван', document: PASSPORT } });
  await manager.call('office.setFeed', {
    params: { id: 'own' },
    body: { kind: 'cbr', enabled: false, url: FEED },
  });
  const mail = { host: '127.0.0.1', port: 25, security: 'tls', sender: 'office@example.com' } as const;
  await manager.call('office.setMailServer', {
    body: { ...mail, username: 'office', password: 'smtp-secret' },
  });

  await manager.call('office.addBlock', { body: { kind: 'document', value: BLOCKED, reason: 'Forged' } });
  await expect(deal(cashier, { customer: { name: 'Петров Пётр', document: BLOCKED } })).rejects.toThrow(
    'answered 403',
  );
  const factor = await enrol(office);

  const { signingKey, loginKey } = office.service.installation;
  const secrets = [key, secret!, '%PDF', SAVED_CARD, '987654', '7654321', 'feed-secret', 'smtp-secret'];
  secrets.push(...factor, signingKey.toString('base64'), loginKey.toString('base64'));
  expect(await readable(office, [...secrets, uuid])).toEqual([uuid]);
  expect((await placing.call('claims.place', { body })).secret).toBe(secret);
});

/** A stored office, with each kind of secret that its release could hold, and one that was deleted. */
async function storedOffice(release: string) {
  const stored = join(import.meta.dirname, '..', 'stored', release);
  const office = await newOffice(true);
  office.now = JSON.parse(readFileSync(join(stored, 'expected.json'), 'utf8')).now;
  const file = sqliteFileOf(office.parts);
  writeFileSync(file, gunzipSync(readFileSync(join(stored, 'obmen.db.gz'))));
  const old = new Libsql(file);
  old.exec(`pragma secure_delete = off;
    update deals set "customerName" = 'Иванов Иван', "customerDocument" = '${PASSPORT}' where id = 1;
    update "mailServer" set username = 'office', password = 'smtp-secret';
    update feeds set url = '${FEED}';
    update "documentContents" set bytes = cast('passport-scan' as blob);
    with recursive n(i) as (select 1 union all select i + 1 from n where i < 1100)
    insert into requests select 'request-key-' || i, 0, null, 201, 'kept-answer', '2026-01-0' || (1 + i % 3) from n;
    create table gone as select 'deleted-passport' || hex(zeroblob(400)) from requests; drop table gone`);
  if (release === '0.4.0') {
    old.exec(`insert into installation values ('telegramBot', '{"token":"bot-secret"}');
      insert into "paymentSlips" values (1, 'application/pdf', cast('bank-slip' as blob));
      update "tillDocuments" set "customerName" = 'Петров Пётр', "customerDocument" = 'AB 112233' where id = 1;
      insert into watches ("accountId", revision, kind, url, key, confirmations, "gapLimit", chain, decimals, "startBlock",
        "readBlock", "readUntil", "headBlock", "headAt", bookmark, recent, dust, "nextLookAt", failures)
      values (1, '', 'trongrid', 'https://chain.example/url-secret', 'chain-secret', 1, 20, '', 6, 0, 0, '', 0, '', '{}', '[]', '0', '', 0)`);
  }
  const one = (query: string) => old.prepare(query).get() as Record<string, string>;
  const signingKey = one("select value from installation where name = 'signingKey'").value!;
  const placed = one(`select key, reply from requests where "userId" = 0 and reply like '{"secret"%'`);
  old.exec('pragma wal_checkpoint(truncate)');
  old.close();
  if (office.parts.url) {
    await using(await openDatabase(office.parts, office.parts.log), (target) =>
      using(openSqlite(file), async (source) => {
        await migrate(target, await appliedMigrations(source));
        await copyOffice(source, target);
      }),
    );
  }
  return { office, signingKey, requestKey: placed.key!, claim: JSON.parse(placed.reply!) };
}

test.each(['0.2.0', '0.4.0'])(
  'an office of %s is sealed, though the upgrade is cut off, and leaves no trace in the files',
  async (release) => {
    const { office, signingKey, requestKey, claim } = await storedOffice(release);
    const secrets = [PASSPORT, SAVED_CARD, signingKey, requestKey, claim.secret];
    secrets.push(
      'smtp-secret',
      'feed-secret',
      'passport-scan',
      'request-key-',
      'kept-answer',
      'deleted-passport',
    );
    if (release === '0.4.0')
      secrets.push('bot-secret', 'bank-slip', 'AB 112233', 'url-secret', 'chain-secret');
    if (!office.parts.url) expect(await readable(office, secrets)).toEqual(secrets);

    const step = vi.spyOn(upgradeSteps, 'seal old rows').mockImplementation(async (tx, mark) => {
      const next = await sealOldRows(tx, mark);
      if (mark?.includes('2026-01')) throw new Error('The power is cut');
      return next;
    });
    await expect(office.start().finally(() => step.mockRestore())).rejects.toThrow('The power is cut');
    await office.start();
    expect(await readable(office, secrets)).toEqual([]);
    expect(await isScrubOwed(office.service.database)).toBe(false);

    await signInEveryone(office);
    const { guest, manager, service } = office;
    const { reader } = service.database;
    const replies = await reader.selectFrom('requests').select('reply').execute();
    expect(replies.filter(({ reply }) => service.key.unseal(reply) === 'kept-answer')).toHaveLength(1100);
    expect(await guest.call('service.settle', { body: { key: requestKey } })).toEqual({
      outcome: 'done',
      reply: claim,
    });
    const day = office.now.slice(0, 10);
    const found = await manager.call('desk.register', {
      query: { from: '2026-12-01', to: day, search: '10987' },
    });
    expect(found.results[0]!.customer).toEqual({ name: 'Иванов Иван', document: PASSPORT });
    const scan = await manager.call('desk.openDocument', { params: { id: 1 } });
    expect(Buffer.from(scan.bytes).toString()).toBe('passport-scan');
    expect((await manager.call('office.feeds'))[0]!.url).toBe(FEED);
    expect((await readMailServer(reader, service.key))!.password).toBe('smtp-secret');
    if (release !== '0.4.0') return;
    expect((await readBot(reader, service.key))!.token).toBe('bot-secret');
    expect((await manager.call('office.watch', { params: { id: 1 } })).watch!.provider).toBe(
      'https://chain.example',
    );
  },
);

test("the signing key in an old copy is good for a login's next refresh, and for nothing else", async () => {
  const { office, signingKey } = await storedOffice('0.4.0');
  await office.start();
  const { guest, service, now } = office;
  const logins = service.database.reader.selectFrom('logins').selectAll();
  const { id: loginId, generation } = await logins.orderBy('expiresAt', 'desc').executeTakeFirstOrThrow();
  const old = { ...service.installation, loginKey: Buffer.from(signingKey, 'base64') };
  const signed = (use: 'access' | 'refresh', generation: number) =>
    signToken(old, { use, loginId, generation, expiresAt: later(now, 60) }, now);
  const me = (access: string) => guest.with({ authorization: `Bearer ${access}` }).call('users.me');
  const renew = (refresh: string) => guest.call('token.refresh', { body: { refresh } });

  await expect(me(await signed('access', generation))).rejects.toThrow('answered 401');
  const renewed = await renew(await signed('refresh', generation));
  await expect(renew(await signed('refresh', generation + 1))).rejects.toThrow('answered 401');
  expect(await me((await renew(renewed.refresh)).access)).toHaveProperty('id');
});

test('the backup from before the upgrade opens an office whose key is lost, to those with a second factor too', async () => {
  const { office } = await storedOffice('0.4.0');
  office.parts.givenKey = OfficeKey.random();
  await office.start();
  await signInEveryone(office);
  await enrol(office);
  await office.stop();

  office.parts.givenKey = OfficeKey.random();
  office.pass(1);
  const [backup] = await listBackups(office.folder);
  await restore(office.parts, join(backupsFolderOf(office.folder), backup!.name));
  await office.start();
  expect(await (await office.signIn('customer@example.com')).call('cards.list')).not.toEqual([]);
});

import { chownSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { openDatabase, using } from '#server/db/open';
import { isKeyInDatabase, type KeyPlace } from '#server/office/keyring';
import { keyFileOf, writeKeyFile } from '#server/sealing/key-file';
import { OfficeKey } from '#server/sealing/office-key';
import { recoverKey } from '#server/unlocking/recover';
import { jobs } from '#server/wiring/jobs';
import { checkOf } from '../health/support';
import { openOffice, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { command, scratchFolder } from '../support/process';

function restartWith(office: TestOffice, place: Partial<KeyPlace>) {
  Object.assign(office.parts, place);
  return office.restart();
}

async function confirmRecoveryKey({ manager }: TestOffice) {
  const { recoveryKey } = await manager.call('office.makeRecoveryKey', {
    body: { password: 'demo-password' },
  });
  await manager.call('office.confirmRecoveryKey', { query: {}, body: { recoveryKey } });
  return recoveryKey;
}

async function whereKeyLies(office: TestOffice) {
  await jobs['spare key'].run(office.service);
  return (await checkOf(office, 'officeKey')).note;
}

test('sealed text differs each time, and opens only with its key and unchanged', () => {
  const [key, other] = [OfficeKey.random(), OfficeKey.random()];
  expect(key.seal('паспорт')).not.toBe(key.seal('паспорт'));
  for (const text of ['паспорт', ''])
    expect(OfficeKey.fromText(key.toText()).unseal(key.seal(text))).toBe(text);
  expect(() => other.unseal(key.seal('паспорт'))).toThrow('authenticate');
  const changed = key.sealBytes(Buffer.from('scan'));
  changed[13]! ^= 1;
  expect(() => key.unsealBytes(changed)).toThrow('authenticate');
  expect(
    new Set([key.digest('a', 'b'), key.digest('a', 'b'), key.digest('', 'ab'), other.digest('a', 'b')]).size,
  ).toBe(3);
  expect(JSON.stringify(key)).toBe(`{"id":"${key.id}"}`);
});

test('any given key takes the office over, no other opens it, and the recovery key replaces a lost one', async () => {
  const office = await openOffice();
  const cards = await office.customer.call('cards.list');
  expect(await whereKeyLies(office)).toMatch(
    postgresServer ? 'in the database itself' : 'In a file in the data folder',
  );
  await restartWith(office, { givenKey: OfficeKey.random() });
  expect(await isKeyInDatabase(office.service.database.reader)).toBe(false);
  if (!postgresServer) expect(await whereKeyLies(office)).toMatch('Until a recovery key is confirmed');
  const recoveryKey = await confirmRecoveryKey(office);
  expect(await whereKeyLies(office)).toMatch('Given to the service');
  await office.restart();

  await expect(restartWith(office, { givenKey: undefined })).rejects.toThrow(/key is missing.*obmen unlock/);
  await expect(restartWith(office, { givenKey: OfficeKey.random() })).rejects.toThrow(
    'does not open this office',
  );
  expect(readdirSync(office.folder).filter((name) => name.endsWith('.key'))).toEqual([]);
  await using(await openDatabase(office.parts, office.parts.log), (database) =>
    recoverKey(office.parts, database, recoveryKey),
  );
  await office.start();
  expect(await office.customer.call('cards.list')).toEqual(cards);
});

test('a backup opens an office that has lost its key and has no recovery key', async () => {
  const office = await openOffice();
  const cards = await office.customer.call('cards.list');
  await restartWith(office, { givenKey: OfficeKey.random() });
  const { name } = await backUp(office.service, 'manual');
  rmSync(keyFileOf(office.folder, office.service.key.id), { force: true });
  await expect(restartWith(office, { givenKey: OfficeKey.random() })).rejects.toThrow('restore a backup');

  office.pass(1);
  await restore(office.parts, join(backupsFolderOf(office.folder), name));
  await office.start();
  expect(await (await office.signIn('customer@example.com')).call('cards.list')).toEqual(cards);
});

describe.skipIf(postgresServer)('the file in the data folder', () => {
  test.runIf(process.getuid?.() === 0)("belongs to the folder's owner, though root ran the command", () => {
    const [folder, key] = [scratchFolder(), OfficeKey.random()];
    chownSync(folder, 1234, 1234);
    writeKeyFile(folder, key);
    expect(statSync(keyFileOf(folder, key.id))).toMatchObject({ uid: 1234, gid: 1234 });
  });

  test('stays until the keychain has the key and a recovery key is confirmed, and is never taken from under --key-file', async () => {
    const office = await openOffice();
    const { key } = office.service;
    const spare = keyFileOf(office.folder, key.id);
    const keychain = (works: boolean) => ({ read: async () => key, write: async () => works });
    await restartWith(office, { keychain: keychain(true) });
    expect(await whereKeyLies(office)).toMatch('Until a recovery key is confirmed');
    rmSync(spare);
    await office.restart();
    await whereKeyLies(office);
    expect(statSync(spare).mode & 0o777).toBe(process.platform === 'win32' ? 0o666 : 0o600);

    await restartWith(office, { keychain: keychain(false) });
    await confirmRecoveryKey(office);
    expect(await whereKeyLies(office)).toMatch('cannot be reached');
    await restartWith(office, { givenKey: key, keyFile: spare });
    await whereKeyLies(office);
    expect(existsSync(spare)).toBe(true);

    await restartWith(office, { givenKey: undefined, keyFile: undefined, keychain: keychain(true) });
    expect(await whereKeyLies(office)).toBe("In the system's keychain");
    expect(existsSync(spare)).toBe(false);
  });

  test('is not made for a server that is given a key, whose commands need that key', async () => {
    const data = scratchFolder();
    const file = join(scratchFolder(), 'obmen.key');
    const key = OfficeKey.random().toText();
    writeFileSync(file, `\uFEFF${key}\r\n`, 'utf16le');
    const manager = (flags: string[], variables = {}) =>
      command(
        ['manager', '--email', 'owner@example.com', '--data', data, ...flags],
        'a long password',
        variables,
      );
    expect((await manager([], { OBMEN_KEY: 'secret' })).err).toMatch('OBMEN_KEY does not hold a key');
    expect((await manager([], { OBMEN_KEY: key })).code).toBe(0);
    expect(readdirSync(join(data, 'office')).filter((name) => name.endsWith('.key'))).toEqual([]);
    expect((await manager(['--key-file', file])).code).toBe(0);
    expect(await manager([])).toMatchObject({ code: 1, err: expect.stringContaining('key is missing') });
    expect((await command(['unlock', '--data', data])).err).toMatch('has no recovery key');
  });
});

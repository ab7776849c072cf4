import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { encryptEarlierBackups } from '#server/backups/earlier-backups';
import { backupsFolderOf, backupsIn, listBackups } from '#server/backups/files';
import { openOfficeKey } from '#server/backups/recovery-key';
import { restore } from '#server/backups/restore';
import { copyToSecondFolder } from '#server/backups/second-folder';
import type { KeyHolder } from '#server/backups/vet';
import { writeBackup } from '#server/backups/write-backup';
import { appliedMigrations } from '#server/db/migrate';
import { sqliteFileOf, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { checkBooks } from '#server/reports/check-books';
import { Progress } from '#server/tasks/progress';
import { linesOf } from '#shared/backups/recovery-key';
import { place } from '../support/claims';
import type { Client } from '../support/client';
import { contentsOf } from '../support/contents';
import { newOffice, openOffice, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { scratchFolder } from '../support/process';

const password = 'demo-password';
const fileOf = (office: TestOffice, name: string) => join(backupsFolderOf(office.folder), name);
const english = (client: Client) => client.with({ 'accept-language': 'en' });
const makeKey = (manager: Client) => manager.call('office.makeRecoveryKey', { body: { password } });

async function newKey({ manager }: TestOffice) {
  const made = await makeKey(manager);
  await manager.call('office.confirmRecoveryKey', { body: { recoveryKey: made.recoveryKey } });
  return made;
}

async function backupOf(office: TestOffice) {
  office.pass(1);
  return fileOf(office, (await backUp(office.service, 'manual')).name);
}

function openWithAge(backup: string, recoveryKey: string) {
  const opened = join(scratchFolder(), 'opened.db');
  execFileSync('age', ['-d', '-i', '-', '-o', opened, backup], { input: recoveryKey, stdio: 'pipe' });
  return opened;
}

async function restoreInto(office: TestOffice, file: string, holder?: KeyHolder) {
  await office.stop();
  office.pass(1);
  return restore(office.parts, file, holder).finally(() => office.start());
}

/** An empty machine, with the backup copied to it under another name. */
async function onNewMachine(office: TestOffice, backup: string, holder?: KeyHolder) {
  const machine = await newOffice(true);
  machine.now = office.now;
  const carried = join(scratchFolder(), 'from the stick');
  copyFileSync(backup, carried);
  await restoreInto(machine, carried, holder);
  machine.manager = await machine.signIn('manager@example.com');
  return machine;
}

const keyInForce = async ({ manager }: TestOffice) => (await manager.call('office.backups')).recoveryKey?.id;

test('a key is made with a password, typed back as people type, told to managers, and kept nowhere', async () => {
  const office = await openOffice();
  const manager = english(office.manager);
  const refused = await manager.refusal('office.makeRecoveryKey', { body: { password: 'a guess' } });
  expect(refused.fields).toEqual({ password: ['This is not the current password'] });

  const abandoned = await makeKey(manager);
  const { id, recoveryKey } = await makeKey(manager);
  expect(await manager.call('office.backups')).toMatchObject({ recoveryKey: null, unconfirmedKeyId: id });
  const slip = recoveryKey.slice(0, -1) + (recoveryKey.endsWith('Q') ? 'P' : 'Q');
  for (const [typed, says] of [
    [slip, 'typing mistake'],
    [recoveryKey.slice(0, -2), 'there are 56'],
    ['фпу-ыускуе-лун', 'keyboard layout'],
    [abandoned.recoveryKey, `the last one that you made is ${id}`],
  ] as const) {
    const { detail } = await manager.refusal('office.confirmRecoveryKey', { body: { recoveryKey: typed } });
    expect(detail).toContain(says);
  }

  // Each after the first is also a repeat of a request whose answer was lost.
  for (const typed of [
    linesOf(recoveryKey).join('\r\n').toLowerCase(),
    linesOf(recoveryKey).slice(1).join(' – ').replaceAll('0', 'O').replaceAll('C', 'С'),
    `# created: today\n${recoveryKey}\n`,
  ])
    expect(await manager.call('office.confirmRecoveryKey', { body: { recoveryKey: typed } })).toMatchObject({
      id,
    });

  const { database, key } = office.service;
  const contents = await contentsOf(database);
  expect(contents.audit!.filter((row) => row.includes('backup.key_confirmed'))).toHaveLength(1);
  expect(contents.bulletins!.filter((row) => row.includes(id))).toHaveLength(1);
  const stored =
    JSON.stringify([contents, office.logged]) + readFileSync(join(office.folder, 'recovery.json'), 'utf8');
  expect(stored.toUpperCase()).not.toContain(recoveryKey.slice(-40));
  expect((await openOfficeKey(database.reader, recoveryKey)).id).toBe(key.id);
  await expect(openOfficeKey(database.reader, abandoned.recoveryKey)).rejects.toThrow(`key ${id} is needed`);
});

test('of two managers who each print a key, the first to confirm wins, and the other is told', async () => {
  const office = await openOffice();
  const body = { email: 'second@example.com', password, staff: 'manager' } as const;
  await office.manager.call('office.addStaff', { body });
  const colleague = english(await office.signIn(body.email));
  const late = await makeKey(colleague);
  const { id } = await newKey(office);
  const { detail } = await colleague.refusal('office.confirmRecoveryKey', {
    body: { recoveryKey: late.recoveryKey },
  });
  expect(detail).toContain(`Another key, ${id}, has been confirmed`);
  expect(await colleague.call('office.backups')).toMatchObject({
    recoveryKey: { id },
    unconfirmedKeyId: null,
  });
});

test('until a key is confirmed, the health page says so, and a backup alone is enough for a new machine', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await makeKey(office.manager);
  const checks = await office.service.monitor.report(office.service, 'en');
  expect(checks.find(({ name }) => name === 'recoveryKey')!.note).toContain('not encrypted');
  const real = { ...office.service, installation: { ...office.service.installation, demo: false } };
  expect(await real.monitor.report(real, 'en')).toContainEqual(
    expect.objectContaining({ name: 'recoveryKey', state: 'failing' }),
  );
  const machine = await onNewMachine(office, await backupOf(office));
  expect(machine.service.key.id).toBe(office.service.key.id);
  expect((await machine.guest.call('claims.get', claim)).status).toBe('awaiting_payment');
});

test('the real age opens a backup, and with its key it is enough for a new machine', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  const { id, recoveryKey } = await newKey(office);
  const backup = await backupOf(office);
  expect(backup).toMatch(new RegExp(`-manual-key-${id}\\.db\\.age$`));
  const opened = openWithAge(backup, recoveryKey);
  expect(await using(openSqlite(opened), checkBooks)).toEqual([]);

  for (const file of [backup, opened]) {
    const machine = await onNewMachine(office, file, { ask: async () => recoveryKey });
    expect((await machine.guest.call('claims.get', claim)).status).toBe('awaiting_payment');
    expect(await keyInForce(machine)).toBe(id);
  }
});

test('a wrong key, no key, a cut file and another office are refused, and nothing changes', async () => {
  const [office, other] = [await openOffice(), await newOffice(true)];
  await other.start();
  other.manager = await other.signIn('manager@example.com');
  const [own, foreign] = [await newKey(office), await newKey(other)];
  const [backup, foreignBackup] = [await backupOf(office), await backupOf(other)];
  const cutTo = (length: number) => {
    const file = join(scratchFolder(), 'cut.age');
    writeFileSync(file, readFileSync(backup).subarray(0, length));
    return file;
  };
  const before = await contentsOf(office.service.database);
  await office.stop();
  for (const [file, given, cause] of [
    [backup, foreign.recoveryKey, `does not open it: it needs key ${own.id}`],
    [foreignBackup, undefined, 'needs its recovery key'],
    [foreignBackup, foreign.recoveryKey, 'another office'],
    [cutTo(100), undefined, 'cut short'],
    [cutTo(statSync(backup).size - 1), own.recoveryKey, 'cut short'],
  ] as const)
    await expect(restore(office.parts, file, { given })).rejects.toThrow(cause);
  await office.start();
  expect(await contentsOf(office.service.database)).toEqual(before);
  expect(readdirSync(backupsFolderOf(office.folder))).toHaveLength(1);
});

test('a new key takes over the backups in both folders, and no restore brings the old one back', async () => {
  const office = await openOffice();
  const folder = scratchFolder();
  const { secondFolder } = await office.manager.call('office.setSecondBackupFolder', { body: { folder } });
  const plain = join(scratchFolder(), 'plain.db');
  copyFileSync(await backupOf(office), plain);
  await copyToSecondFolder(office.service);
  const lost = await newKey(office);
  const takenHome = join(scratchFolder(), 'home.age');
  copyFileSync(await backupOf(office), takenHome);

  const { id, recoveryKey } = await newKey(office);
  const own = await listBackups(office.folder);
  expect([...own, ...(await backupsIn(secondFolder!))].map(({ keyId }) => keyId)).toEqual([id, id, id]);
  expect([readdirSync(backupsFolderOf(office.folder)).length, readdirSync(secondFolder!).length]).toEqual([
    2, 1,
  ]);
  const [anew, first] = own.map(({ name }) => fileOf(office, name));
  expect(readFileSync(openWithAge(first!, recoveryKey)).equals(readFileSync(plain))).toBe(true);
  expect(() => openWithAge(anew!, lost.recoveryKey)).toThrow('no identity matched');
  expect(await keyInForce(await onNewMachine(office, anew!, { given: recoveryKey }))).toBe(id);

  // The office's own machine needs no paper, old or new.
  for (const file of [takenHome, plain]) {
    const replaced = await restoreInto(office, file);
    expect(await using(openSqlite(openWithAge(fileOf(office, replaced!), recoveryKey)), checkBooks)).toEqual(
      [],
    );
    office.manager = await office.signIn('manager@example.com');
    expect(await keyInForce(office)).toBe(id);
  }
});

test.skipIf(postgresServer)(
  'a ruined database is kept encrypted, and its recovery key stays in force',
  async () => {
    const office = await openOffice();
    await newKey(office);
    const old = join(scratchFolder(), 'old.age');
    copyFileSync(await backupOf(office), old);
    const { id, recoveryKey } = await newKey(office);
    await office.stop();
    writeFileSync(sqliteFileOf(office.parts), 'ruined');
    const replaced = await restoreInto(office, old);
    expect(readFileSync(openWithAge(fileOf(office, replaced!), recoveryKey), 'utf8')).toBe('ruined');
    office.manager = await office.signIn('manager@example.com');
    expect(await keyInForce(office)).toBe(id);
  },
);

test('a backup that cannot be encrypted anew is left alone, is a trouble, and holds up no other', async () => {
  const office = await openOffice();
  await newKey(office);
  await backupOf(office);
  const cut = await backupOf(office);
  writeFileSync(cut, readFileSync(cut).subarray(0, 70_000));
  const { id } = await newKey(office);
  const troubles = async () =>
    (await office.service.monitor.report(office.service, 'en')).find(({ name }) => name === 'recoveryKey')!
      .troubles;
  expect(await troubles()).toEqual([expect.stringContaining('could not be encrypted')]);
  expect([existsSync(cut), (await listBackups(office.folder))[1]!.keyId]).toEqual([true, id]);

  copyFileSync(fileOf(office, (await listBackups(office.folder))[1]!.name), cut);
  office.pass(601);
  await encryptEarlierBackups(office.service);
  expect(await troubles()).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'at no moment does the plain copy have a name that a kill could leave',
  async () => {
    const { service } = await openOffice();
    const { database } = service;
    const [scratch, progress, seen] = [scratchFolder(), new Progress(), new Set<string>()];
    vi.spyOn(progress, 'throwIfCancelled').mockImplementation(() =>
      readdirSync(scratch).forEach((name) => seen.add(name)),
    );
    const from = database.file ? { file: database.file } : { migrations: await appliedMigrations(database) };
    await database.snapshot((db) =>
      writeBackup({ db, progress }, { from, to: join(scratch, 'backup'), checksBooks: true }),
    );
    expect([...seen]).toEqual(['backup']);
  },
);

import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backupsFolderOf } from '#server/backups/files';
import { moveToPostgres } from '#server/backups/move';
import { migrate } from '#server/db/migrate';
import { openDatabase, sqliteFileOf, using } from '#server/db/open';
import { place } from '../support/claims';
import { newOffice, TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';

test.runIf(postgresServer)(
  'a move that was cut short can be run again, but undoes no later work',
  async () => {
    const moved = await newOffice(true);
    const { parts } = moved;
    const onSqlite = new TestOffice(true);
    Object.assign(onSqlite.parts, { folder: moved.folder });
    onTestFinished(() => onSqlite.stop());
    await onSqlite.start();
    await onSqlite.stop();
    const file = sqliteFileOf(parts);
    const leaveInPlace = (kept: string) => copyFileSync(join(backupsFolderOf(parts.folder), kept), file);
    const move = () => (moved.pass(1), moveToPostgres(parts));

    // Cut short before the rows were copied.
    await using(await openDatabase(parts, parts.log), migrate);
    leaveInPlace(await move());

    // Cut short before the file was set aside, and the office went on with it.
    await onSqlite.start();
    const claim = await place(onSqlite.guest);
    await onSqlite.stop();
    const kept = await move();
    expect(existsSync(file)).toBe(false);

    // Only its last word was lost.
    expect(await move()).toMatch(/replaced\.db$/);

    await moved.start();
    expect((await place(moved.guest)).number).toBe(claim.number + 1);
    await moved.stop();
    leaveInPlace(kept);
    await expect(move()).rejects.toThrow('worked on since');
  },
);

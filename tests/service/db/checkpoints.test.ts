import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOptions } from '#server/commands/options';
import { backup } from '#server/commands/upkeep';
import { openDatabase, sqliteFileOf, using } from '#server/db/open';
import { readFact, writeFact } from '#server/office/facts';
import { place } from '../support/claims';
import { openOffice } from '../support/office';
import { postgresServer } from '../support/postgres';

test.skipIf(postgresServer)('a command never checkpoints a running office', async () => {
  const office = await openOffice();
  await place(office.guest);
  // Only a checkpoint writes to this file.
  const before = readFileSync(sqliteFileOf(office.parts));

  await backup({ ...readOptions(['--demo']), folder: office.folder });
  const pastTheThreshold = 'x'.repeat(5_000_000);
  await using(await openDatabase(office.parts, office.parts.log, 'visitor'), (database) =>
    database.exclusively((db) => writeFact(db, 'large', pastTheThreshold)),
  );
  expect(readFileSync(sqliteFileOf(office.parts)).equals(before)).toBe(true);
  expect(await readFact(office.service.database.reader, 'large')).toHaveLength(pastTheThreshold.length);
});

import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { readFact, writeFact } from '#server/office/facts';
import { openOffice } from './support/office';

test('a connection that has sent nothing does not hold up a stop', async () => {
  const office = await openOffice();
  const silent = connect(Number(new URL(office.running.url).port), '127.0.0.1').resume();
  await once(silent, 'connect');
  await office.guest.call('service.health');
  await Promise.all([office.restart(), once(silent, 'close')]);
  expect(await office.guest.call('service.health')).toMatchObject({ ok: true });
});

test('a stop lets the writes that are queued finish, though nobody waits for them', async () => {
  const office = await openOffice();
  const { transact } = office.service;
  const writes = Array.from({ length: 250 }, (_, index) =>
    transact(({ db }) => writeFact(db, 'last', String(index))),
  );
  await office.restart();
  await Promise.all(writes);
  expect(await readFact(office.service.database.reader, 'last')).toBe('249');
});

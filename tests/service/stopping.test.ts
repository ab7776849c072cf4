import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { openOffice } from './support/office';

test('a connection that has sent nothing does not hold up a stop', async () => {
  const office = await openOffice();
  const silent = connect(Number(new URL(office.running.url).port), '127.0.0.1').resume();
  await once(silent, 'connect');
  await office.guest.call('service.health');
  await Promise.all([office.restart(), once(silent, 'close')]);
  expect(await office.guest.call('service.health')).toMatchObject({ ok: true });
});

import { expect, test } from 'vitest';
import { place } from '../support/claims';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

async function start() {
  const office = await openOffice();
  const { id: accountId } = await accountIn(office);
  const body = { name: 'Gateway', accountIds: [accountId] };
  const { id, key } = await office.manager.call('office.makeApiKey', { body });
  const line = { accountId, externalId: 'G-1', direction: 'in', amount: '1000', at: office.now } as const;
  return { office, id, key, line, program: office.guest.with({ authorization: `Bearer ${key}` }) };
}

test('a key reports payments on its own accounts until it is revoked, and is kept nowhere', async () => {
  const { office, id, key, line, program } = await start();
  const { manager } = office;
  const { number } = await place(office.guest);
  expect(await manager.call('office.apiKeys')).toMatchObject([{ ending: key.slice(-4), lastUsedAt: null }]);
  const retrying = program.with({ 'idempotency-key': '1' });
  expect(await retrying.call('payments.add', { body: line })).toMatchObject({ claim: { number } });
  expect((await manager.call('office.apiKeys'))[0]!.lastUsedAt).not.toBeNull();

  const other = { name: 'Bank', accountIds: [(await accountIn(office, 'SBERRUB')).id] };
  const second = await manager.call('office.makeApiKey', { body: other });
  const stranger = retrying.with({ authorization: `Bearer ${second.key}` });
  expect(await stranger.refusal('payments.add', { body: line })).toMatchObject({ status: 403 });

  const { reader } = office.service.database;
  for (const { name } of await reader.introspection.getTables()) {
    const rows = await reader
      .selectFrom(name as 'apiKeys')
      .selectAll()
      .execute();
    expect(rows.flatMap((row) => Object.values(row)).join(), name).not.toContain(key);
  }

  await manager.call('office.revokeApiKey', { params: { id } });
  expect(await program.refusal('payments.add', { body: line })).toMatchObject({ status: 401 });
  expect(await manager.call('office.apiKeys')).toMatchObject([{ name: 'Bank' }]);
});

test('refused calls count towards the limit of a key', async () => {
  const { office, id, line, program } = await start();
  await program.refusal('payments.add', { body: { ...line, amount: 'much' } });
  await office.service.transact(({ db }) =>
    db
      .updateTable('limits')
      .set((eb) => ({ used: eb('used', '+', 599) }))
      .where('key', '=', `api-key:${id}`)
      .execute(),
  );
  expect(await program.refusal('payments.add', { body: line })).toMatchObject({ status: 429 });
});

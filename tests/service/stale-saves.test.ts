import { expect, test } from 'vitest';
import { openOffice, type TestOffice } from './support/office';

const STALE = { status: 409, body: { code: 'changed_meanwhile' } };

async function lastAudited({ manager }: TestOffice, action: string) {
  return (await manager.call('office.audit', { query: { action } })).results[0]!.details;
}

test("a deposit account's holder is not saved over a colleague's, and the old one is audited", async () => {
  const office = await openOffice();
  const shown = (await office.manager.call('desk.accounts', { params: { code: 'SBERRUB' } }))[0]!;
  const save = (change: object) =>
    office.manager.send('office.changeDepositAccount', {
      params: { id: shown.id },
      body: { ...change, shown },
    });
  expect((await save({ holder: 'Anna' })).status).toBe(200);
  expect(await lastAudited(office, 'deposit_account.changed')).toHaveProperty('before', {
    holder: shown.holder,
  });
  expect(await save({ holder: 'Boris' })).toMatchObject(STALE);
  expect((await save({ enabled: false })).body).toMatchObject({ holder: 'Anna', enabled: false });
});

test("a low mark is not saved over a colleague's, and the old one is audited", async () => {
  const office = await openOffice();
  const shown = (await office.manager.call('office.reserves')).find(
    ({ currency }) => currency === 'SBERRUB',
  )!;
  const save = (amount: string) =>
    office.manager.send('office.setLowMark', { params: { currency: 'SBERRUB' }, body: { amount, shown } });
  expect((await save('123')).status).toBe(200);
  expect(await lastAudited(office, 'reserve.low_mark_set')).toEqual({
    amount: '123.00',
    before: { amount: shown.lowMark },
  });
  expect(await save('456')).toMatchObject(STALE);
});

test("a contest is not saved over a colleague's change", async () => {
  const office = await openOffice();
  const { id, endsAt } = (await office.guest.call('loyalty.contest')).current!;
  const terms = { title: 'Весна', titleEn: 'Spring', prizeEn: 'A prize', places: 1, minValue: '0', endsAt };
  const save = (prize: string, shown?: Record<string, unknown>) =>
    office.manager.send('office.changeContest', { params: { id }, body: { ...terms, prize, shown } });
  const { body: shown } = await save('Чайник');
  expect((await save('Самовар', shown)).status).toBe(200);
  expect(await save('Утюг', shown)).toMatchObject(STALE);
});

test("the mail server is not saved over a colleague's change", async () => {
  const office = await openOffice();
  const shown = {
    host: '127.0.0.1',
    port: 1,
    security: 'none',
    username: '',
    sender: 'a@example.com',
  } as const;
  const save = (sender: string) =>
    office.manager.send('office.setMailServer', { body: { ...shown, sender, shown } });
  await office.manager.call('office.setMailServer', { body: shown });
  expect((await save('b@example.com')).status).toBe(200);
  expect(await save('c@example.com')).toMatchObject(STALE);
});

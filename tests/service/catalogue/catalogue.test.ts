import { describe, expect, test } from 'vitest';
import { CARD, openShift, newClaimOf, place } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';
import { change, USDT_RUB } from '../support/rates';

const dram = {
  code: 'cashamd',
  name: 'Драмы',
  nameEn: '',
  asset: 'amd',
  kind: 'cash',
  scale: 2,
  step: '100',
  bookRate: '0.24',
} as const;
const currencyOf = async ({ manager }: TestOffice, wanted: string) =>
  (await manager.call('office.currencies')).find(({ code }) => code === wanted)!;

describe('currencies', () => {
  test("an office's own notes reach the desk in order, outlive an edit, and can be dropped", async () => {
    const office = await openOffice();
    const { manager } = office;
    const params = { code: 'CASHUSD' };
    const shown = await currencyOf(office, params.code);
    await manager.call('office.setNotes', {
      params,
      body: { notes: { usual: ['20', '100.00', '20', '2'], rare: ['2'] } },
    });
    await manager.call('office.changeCurrency', { params, body: { ...shown, name: 'Доллары' } });
    expect((await office.guest.call('calculator.directions')).currencies).toContainEqual(
      expect.objectContaining({ ...params, notes: { usual: ['100', '20'], rare: ['2'] } }),
    );
    const tooFine = { notes: { usual: ['0.001'], rare: [] } };
    expect((await manager.refusal('office.setNotes', { params, body: tooFine })).fields).toHaveProperty([
      'notes.usual',
    ]);
    expect(await manager.refusal('office.setNotes', { params, body: { notes: null, shown } })).toMatchObject({
      code: 'changed_meanwhile',
    });
    await manager.call('office.setNotes', { params, body: { notes: null } });
    expect((await currencyOf(office, params.code)).notes).toBeNull();
  });

  test('an unused currency is added, redefined, moved and removed', async () => {
    const office = await openOffice();
    const { manager, guest } = office;
    const params = { code: 'CASHAMD' };
    expect(await manager.call('office.addCurrency', { body: dram })).toMatchObject({
      code: 'CASHAMD',
      nameEn: 'Драмы',
      step: '100',
    });
    expect((await manager.refusal('office.addCurrency', { body: dram })).fields).toHaveProperty('code');
    await manager.call('office.changeCurrency', { params, body: { ...dram, scale: 0 } });
    await manager.call('office.moveCurrency', { params, body: { position: 0 } });
    expect((await guest.call('calculator.directions')).currencies[0]).toMatchObject({
      code: 'CASHAMD',
      scale: 0,
      step: '100',
    });
    await manager.call('office.removeCurrency', { params });
    expect(await currencyOf(office, 'CASHAMD')).toBeUndefined();
  });

  test('a currency in use keeps its scale and cannot be removed', async () => {
    const office = await openOffice();
    const params = { code: 'BTC' };
    const body = { ...(await currencyOf(office, 'BTC')), scale: 6 };
    expect((await office.manager.refusal('office.changeCurrency', { params, body })).fields).toHaveProperty(
      'scale',
    );
    expect(await office.manager.refusal('office.removeCurrency', { params })).toMatchObject({
      code: 'in_use',
    });
  });

  test("an asset has one book rate on all its rails, and the base currency's is 1", async () => {
    const office = await openOffice();
    const rate = async (code: string, bookRate: string) =>
      office.manager.send('office.changeCurrency', {
        params: { code },
        body: { ...(await currencyOf(office, code)), bookRate },
      });
    await change(office, USDT_RUB, { rate: { in: '1', out: '92.5' } });
    await rate('USDTTRC20', '95');
    expect(await currencyOf(office, 'USDTERC20')).toMatchObject({ bookRate: '95', dealtRate: '92.5' });
    expect((await rate('SBERRUB', '2')).body.fields).toHaveProperty('bookRate');
  });

  test('a deposit account is kept in its canonical spelling, never paid out to, and masked in the audit log', async () => {
    const office = await openOffice();
    const add = (account: string) =>
      office.manager.send('office.addDepositAccount', { params: { code: 'SBERRUB' }, body: { account } });
    expect((await add('2200-0000 0000 0004')).body).toMatchObject({ account: CARD, enabled: true });
    expect([(await add(CARD)).status, (await add('2200000000000005')).status]).toEqual([400, 400]);
    expect(
      (await office.guest.refusal('claims.place', { body: await newClaimOf(office.guest) })).fields,
    ).toHaveProperty(['payout.account']);
    expect(JSON.stringify(await office.manager.call('office.audit'))).not.toContain(CARD);
  });

  test('a currency whose last deposit account is turned off is flagged', async () => {
    const office = await openOffice();
    const [account] = (await currencyOf(office, 'USDTTRC20')).depositAccounts;
    await office.manager.call('office.changeDepositAccount', {
      params: { id: account!.id },
      body: { enabled: false },
    });
    const flagged = (await office.manager.call('office.currencies')).filter(
      ({ cannotBePaidIn }) => cannotBePaidIn,
    );
    expect(flagged.map(({ code }) => code)).toEqual(['USDTTRC20']);
  });
});

describe('branches and tills', () => {
  const tver = { name: 'Тверь', address: 'Советская, 1', timeZone: 'Europe/Moscow' };

  test('a new branch and till reach customers and cashiers, and go again only while unused', async () => {
    const office = await openOffice();
    const { manager, cashier, guest } = office;
    const params = { id: (await manager.call('office.addBranch', { body: tver })).id };
    const spare = await manager.call('office.addTill', { params, body: { name: 'Запасная' } });
    const till = await manager.call('office.addTill', { params, body: { name: 'Окно' } });
    expect(
      (await manager.refusal('office.renameTill', { params: { id: spare.id }, body: { name: 'окно' } }))
        .fields,
    ).toHaveProperty('name');
    await manager.call('office.removeTill', { params: { id: spare.id } });
    expect((await guest.call('calculator.settings')).branches[1]).toMatchObject(tver);

    await openShift(cashier, 2);
    expect((await manager.call('office.branches'))[1]).toMatchObject({
      inUse: true,
      tills: [{ name: 'Окно', cashier: 'cashier@example.com' }],
    });
    expect(await manager.refusal('office.removeTill', { params: { id: till.id } })).toMatchObject({
      code: 'in_use',
    });
    expect(await manager.refusal('office.removeBranch', { params })).toMatchObject({ code: 'in_use' });
  });

  test('a branch that a customer is to bring cash to stays, and an untouched one goes', async () => {
    const { manager, guest } = await openOffice();
    const expected = await manager.call('office.addBranch', { body: tver });
    const untouched = await manager.call('office.addBranch', { body: { ...tver, name: 'Клин' } });
    await place(guest, { from: 'CASHUSD', give: '100', branchId: expected.id });
    expect(await manager.refusal('office.removeBranch', { params: { id: expected.id } })).toMatchObject({
      code: 'in_use',
    });
    await manager.call('office.removeBranch', { params: { id: untouched.id } });
    expect(await manager.call('office.branches')).toHaveLength(2);
  });
});

test('a currency that only a referral withdrawal is counted in cannot be removed or redefined', async () => {
  const { manager, customer } = await openOffice();
  const params = { code: 'TCSBRUB' };
  const rail = { name: 'T-Bank', nameEn: '', asset: 'RUB', kind: 'bank', scale: 2, bookRate: '1' } as const;
  await manager.call('office.addCurrency', { body: { ...rail, ...params } });
  await customer.call('loyalty.withdraw', {
    body: { amount: '500', currency: params.code, account: '12345' },
  });
  expect(await manager.refusal('office.removeCurrency', { params })).toMatchObject({ code: 'in_use' });
  const redefined = await manager.refusal('office.changeCurrency', { params, body: { ...rail, scale: 0 } });
  expect(redefined.fields).toHaveProperty('scale');
});

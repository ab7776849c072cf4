import { expect, test } from 'vitest';
import { knownCurrencies } from '#shared/catalogue/known-currencies';
import { complete, openShift } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';
import { openOffice } from '../support/office';

test('a real office starts with no account and no money, and no open call founds it', async () => {
  const office = await openOffice({ demo: false });
  expect(await office.guest.call('founding.state')).toEqual({ founded: false, hasManager: false });
  expect(await office.guest.call('calculator.reserves')).toEqual([]);
  expect(await office.guest.refusal('founding.found', { body: plan })).toMatchObject({ status: 401 });
  await expect(office.signIn('manager@example.com')).rejects.toThrow('401');
});

test('a founded office takes a claim and a walk-in at once, and its books agree', async () => {
  const office = await emptyOffice();
  const { manager, guest } = office;
  await manager.call('founding.found', { body: plan });
  expect(await guest.call('founding.state')).toEqual({ founded: true, hasManager: true });
  expect(await guest.call('calculator.pair', { params: { from: 'CASHUSD', to: 'CASHRUB' } })).toMatchObject({
    min: '11.00',
    max: '10000.00',
  });

  expect(await manager.call('office.settings')).toMatchObject({ bookShownCashOnly: true });
  expect(await complete(office, guest)).toMatchObject({ get: '90650.00' });
  const { till } = await openShift(manager);
  expect(till.balances).toContainEqual(expect.objectContaining({ currency: 'CASHRUB', amount: '500000.00' }));
  await manager.call('desk.deal', { body: { from: 'CASHUSD', to: 'CASHRUB', give: '100', get: '9114' } });

  expect((await manager.call('office.overview')).total).toMatchObject({
    exchanges: 2,
    turnover: '101800.00',
    earnings: '2036.00',
  });
  expect(await manager.call('office.waiting')).toMatchObject({ unpayable: 1 });
  expect(await manager.call('office.checkLedger')).toEqual({ ok: true, problems: [] });
  expect(await manager.refusal('founding.found', { body: plan })).toMatchObject({ code: 'already_founded' });
  expect(await manager.refusal('founding.saveDraft', { body: {} })).toMatchObject({
    code: 'already_founded',
  });
});

test('the answers given so far outlive a restart, and make nothing yet', async () => {
  const office = await emptyOffice();
  const draft = { office: plan.office, currencies: plan.currencies };
  await office.manager.call('founding.saveDraft', { body: draft });
  await office.restart();
  expect(await office.manager.call('founding.draft')).toEqual(draft);
  expect(await office.guest.call('founding.state')).toMatchObject({ founded: false });
});

test('a mistake names its field and leaves the office empty', async () => {
  const office = await emptyOffice();
  const mistakes = {
    currencies: { currencies: ['CASHRUB', 'NOSUCH'] },
    'bookRates.USDT': { bookRates: { USD: '93' } },
    'dealing.max': { dealing: { ...plan.dealing, max: '10' } },
    'dealing.directions': { dealing: { ...plan.dealing, directions: [{ from: 'BTC', to: 'CASHRUB' }] } },
    'money.SBERRUB.account': { money: { SBERRUB: { account: '2200 0000 0000 0005' } } },
    'money.CASHRUB.reserve': { money: { CASHRUB: { reserve: '1.001' } } },
    'office.branch.timeZone': {
      office: { ...plan.office, branch: { ...plan.office.branch, timeZone: 'Moscow' } },
    },
  };
  for (const [field, change] of Object.entries(mistakes)) {
    const { status, fields } = await office.manager.refusal('founding.found', {
      body: { ...plan, ...change },
    });
    expect([status, Object.keys(fields)]).toEqual([400, [field]]);
    expect(await office.guest.call('founding.state')).toMatchObject({ founded: false });
  }
});

test('currencies from all over the catalogue can be dealt in, each for each other', async () => {
  const { manager, guest } = await emptyOffice();
  const currencies = knownCurrencies.filter((_, index) => index % 4 === 0).map(({ code }) => code);
  const directions = currencies.flatMap((from) =>
    currencies.filter((to) => to !== from).map((to) => ({ from, to })),
  );
  const bookRates = Object.fromEntries(
    knownCurrencies.map(({ asset }, index) => [asset, asset === 'BTC' ? '6012500' : `${index + 1}.07`]),
  );
  await manager.call('founding.found', {
    body: { ...plan, currencies, bookRates, dealing: { ...plan.dealing, directions }, money: {} },
  });
  const inCash = directions.filter(({ from }) => from.startsWith('CASH'));
  expect((await guest.call('calculator.directions')).directions).toHaveLength(inCash.length);
});

test('the sum that needs an ID is set with the rest', async () => {
  const { manager } = await emptyOffice();
  await manager.call('founding.found', {
    body: { ...plan, dealing: { ...plan.dealing, idThreshold: '40000' } },
  });
  expect(await manager.call('office.settings')).toMatchObject({ idThreshold: '40000' });
});

test('the base currency changes, with the book rates, only until money has moved', async () => {
  const { manager } = await emptyOffice();
  await manager.call('founding.found', {
    body: { ...plan, bookRates: { USD: '80', USDT: '84' }, money: {} },
  });
  await manager.call('office.changeBaseCurrency', { body: { asset: 'USD' } });
  expect((await manager.call('office.currencies')).map(({ bookRate }) => bookRate)).toEqual([
    '0.0125',
    '1',
    '0.0125',
    '1.05',
  ]);

  await manager.call('office.adjustReserve', {
    params: { currency: 'SBERRUB' },
    body: { amount: '1', reason: 'First' },
  });
  expect(await manager.refusal('office.changeBaseCurrency', { body: { asset: 'RUB' } })).toMatchObject({
    code: 'money_has_moved',
  });
  expect(await manager.call('office.settings')).toMatchObject({ baseCurrency: 'USD' });
});

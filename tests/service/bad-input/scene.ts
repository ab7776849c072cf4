import { onTestFinished } from 'vitest';
import { later } from '#server/clock';
import { adjustReserve } from '#server/reserves/adjust';
import type { CallName } from '#shared/api/table';
import { SECOND_BRANCH } from '../desk/support';
import { EsploraStandIn } from '../payments/chains/esplora';
import { serving } from '../payments/chains/watched';
import { CARD, complete, openShift, newClaimOf, place, receive } from '../support/claims';
import { png, tinyPng } from '../support/documents';
import { cbrAnswer, FeedServer } from '../support/feed-server';
import type { TestOffice } from '../support/office';
import { listenForMail } from '../support/smtp';
import type { Samples } from './requests';

/** Gives the office a feed and a mail server on loopback, in place of every address that it had. */
async function ownServers({ manager }: TestOffice) {
  const feed = await new FeedServer().start();
  const smtp = await listenForMail();
  onTestFinished(() => {
    feed.stop();
    return smtp.stop();
  });
  feed.serve(cbrAnswer('2026-01-01', { USD: '92,5' }));
  for (const { id, kind } of await manager.call('office.feeds'))
    await manager.call('office.setFeed', { params: { id }, body: { kind, url: feed.url, enabled: false } });
  await manager.call('office.setMailServer', { body: smtp.settings });
  return { url: [feed.url], host: [smtp.settings.host], port: [smtp.settings.port] };
}

/** Has the Bitcoin account watched through a provider on loopback. */
async function ownWatch({ manager }: TestOffice) {
  const { url } = await serving(new EsploraStandIn());
  const { id } = (await manager.call('office.moneyAccounts')).find(({ currency }) => currency === 'BTC')!;
  const body = { kind: 'esplora', url, confirmations: 1 } as const;
  await manager.call('office.setWatch', { params: { id }, body });
  return { id: [id], url: [url], body: [body] };
}

/** The customer's claims, one in each status that some call needs. */
async function claimsOf(office: TestOffice) {
  const { customer } = office;
  const [unpaid, funded, short, owed, checked] = [
    await place(customer),
    await place(customer),
    await place(customer),
    await place(customer),
    await place(customer, { give: '45000' }),
  ];
  const { receipts } = await receive(office, funded);
  await receive(office, short, '500');
  await receive(office, owed, '500');
  await customer.call('claims.requestRefund', owed);
  await receive(office, checked);
  await customer.call('verification.upload', { ...checked, query: { name: 'id.png' }, file: png });
  await customer.call('chat.send', { body: { text: 'Hello' } });
  const uuid = [unpaid, funded, short, owed, checked, await complete(office, customer)].map(
    (claim) => claim.uuid,
  );
  return { uuid, claimNumber: [unpaid.number], receiptId: [receipts[0]!.id] };
}

/** Fills the office with things to act on. Returns good values for a call's fields, by their names. */
export async function setScene(office: TestOffice): Promise<(call: CallName) => Samples> {
  const { guest, customer, cashier, manager } = office;
  const addresses = await ownServers(office);
  const claims = await claimsOf(office);
  const watch = await ownWatch(office);
  const shift = await openShift(cashier);
  const { give, get } = await newClaimOf(customer);
  const cash = await newClaimOf(guest, { from: 'CASHUSD', to: 'CASHRUB', give: '100' });
  const deal = await cashier.call('desk.deal', { body: cash });
  const stray = await manager.call('desk.recordUnmatched', {
    body: { currency: 'USDTTRC20', amount: '1000', reference: 'stray' },
  });
  const sending = await openShift(manager, 1);
  await manager.call('desk.moveCash', {
    body: { kind: 'transfer', inTransit: true, toTillId: shift.till.id, currency: 'CASHUSD', amount: '100' },
  });
  await manager.call('desk.closeShift', { params: { id: sending.id }, body: { counts: [] } });
  const other = await manager.call('office.addBranch', { body: SECOND_BRANCH });
  const dollars = [{ currency: 'CASHUSD', amount: '100' }];
  const shipment = { toBranchId: other.id, cash: dollars, party: 'Courier' };
  const shipped = await manager.call('office.shipCash', { params: { id: 1 }, body: shipment });
  const { lines } = await manager.call('office.previewVaultCount', {
    params: { id: 1 },
    body: { counts: dollars },
  });
  const unchecked = { kind: 'transit', number: 3 } as const;
  await office.service.transact(({ db }) => db.insertInto('uncheckedMoney').values(unchecked).execute());
  const withdrawal = await customer.call('loyalty.withdraw', { body: { amount: '500', account: CARD } });
  const expense = { kind: 'expense', paid: { currency: 'SBERRUB', amount: '100' }, note: 'Rent' } as const;
  const booking = await manager.call('office.book', { body: expense });
  const lastYear = later(office.now, -365 * 86_400);
  await office.service.transact((tx) =>
    adjustReserve({ ...tx, now: lastYear }, { currency: 'SBERRUB', amount: '1', reason: 'Long ago' }, null),
  );
  await manager.call('office.addCurrency', {
    body: {
      code: 'SAMPLE',
      name: 'Sample',
      nameEn: '',
      asset: 'XXX',
      kind: 'cash',
      scale: 2,
      step: '1',
      bookRate: '2',
    },
  });
  const { results: news } = await guest.call('content.news');
  const { refresh } = await guest.call('token.obtain', {
    body: { email: 'customer@example.com', password: 'demo-password' },
  });
  const ids = [1, 2, 3, shift.id, deal.id, stray.id, withdrawal.id, booking.id];

  const usual: Samples = {
    ...addresses,
    ...claims,
    id: [...new Set(ids), 'cbr'],
    from: [office.now.slice(0, 10), 'USDTTRC20'],
    to: [office.now.slice(0, 10), 'SBERRUB'],
    give: [give],
    get: [get],
    currency: ['SBERRUB'],
    code: ['SAMPLE', 'SBERRUB'],
    amount: ['1000'],
    max: ['50000'],
    account: [CARD],
    email: ['customer@example.com'],
    password: ['demo-password', 'another long password'],
    currentPassword: ['demo-password'],
    slug: [news[0]!.slug, 'faq'],
    timeZone: ['Europe/Moscow'],
    promocode: ['TETHER'],
    confirm: [true, 'true'],
    tillId: [2],
    branchId: [1],
    dealId: [deal.id],
    endsAt: [later(office.now, 86_400)],
    madeAt: [office.now],
    arrivedAt: [office.now],
    refresh: [refresh],
    counts: [[{ currency: 'CASHUSD', amount: '100' }]],
    file: [png],
  };
  const atTill = {
    from: [cash.from],
    to: [cash.to],
    give: [cash.give],
    get: [cash.get],
    currency: ['CASHUSD'],
  };
  const sheet = await manager.call('office.rateSheet', { query: { format: 'csv' } });
  const customers = Buffer.from('Name,E-mail\nAnna,anna@example.org');
  await manager.call('office.importCustomers', { file: Buffer.from('Name,E-mail\nOlga,olga@example.org') });
  const [leaving] = await manager.call('desk.findCustomers', { query: { search: 'olga@example.org' } });
  const { digest } = await manager.call('office.erasure', { params: { id: leaving!.id } });
  const picture = tinyPng.toString('base64');
  const particular: Partial<Record<CallName, Samples>> = {
    'claims.place': { body: [await newClaimOf(customer)] },
    'office.setWatch': watch,
    'office.refreshWatch': { id: watch.id },
    'desk.deal': atTill,
    'office.paperDeal': atTill,
    'desk.moveCash': {
      ...atTill,
      body: [{ kind: 'top_up', currency: 'CASHUSD', amount: '1', party: 'Vault' }],
    },
    'desk.orderCash': { ...atTill, body: [{ take: [{ currency: 'CASHUSD', amount: '1' }], party: 'Vault' }] },
    'desk.receiveShipment': { ...atTill, id: [shipped.id], body: [{ arrived: dollars }] },
    'office.countVault': { ...atTill, body: [{ counts: dollars, shown: lines, note: 'Short' }] },
    'office.shipCash': { ...atTill, body: [shipment] },
    'office.setLogo': { screen: [picture], icon: [picture], paper: [picture] },
    'office.addArticle': { slug: ['new-article'] },
    'office.setPositionLimit': { asset: ['USD'] },
    'office.revaluationDays': { asset: ['USD'] },
    'office.closeMonth': { month: [lastYear.slice(0, 7)] },
    'office.book': { body: [expense] },
    'office.markChecked': { body: [unchecked] },
    'office.previewCustomers': { file: [customers] },
    'office.importCustomers': { file: [customers] },
    'office.eraseCustomer': { id: [leaving!.id], body: [{ digest }] },
    'office.previewBlockList': { file: [Buffer.from('stranger@example.org')] },
    'office.importBlockList': { file: [Buffer.from('stranger@example.org')], revision: [0] },
    'office.addBlock': { value: ['stranger@example.com'] },
    'office.mergeCustomer': { into: [2] },
    'office.keepCustomersApart': { from: [2, 3] },
    'office.unmergeCustomer': { from: [2] },
    'office.addCurrency': { code: ['ANOTHER'] },
    'desk.approve': { email: ['manager@example.com'] },
    'office.addStaff': { email: ['new@example.com'], password: ['another long password'] },
    'office.previewRateSheet': { file: [sheet.bytes] },
    'office.applyRateSheet': { file: [sheet.bytes] },
  };
  return (call) => ({ ...usual, ...particular[call] });
}

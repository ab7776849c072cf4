// Saves what this version stores, for every later one to open: npx tsx tests/service/stored/make.ts
// Run it for a release that changes a stored format, and never change the folder of an earlier one.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readConfiguration } from '#main/config/configuration';
import { ExitPin } from '#main/kiosk/exit-pin';
import { writeJson } from '#main/storage/store';
import { desktopStorage } from '#main/visit/storage';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { readRecovery } from '#server/backups/recovery-key';
import { deliverLetters } from '#server/mail/deliver';
import { version } from '../../../package.json';
import { countsOf, deal, MANAGER, SELL_200_USD, START } from '../desk/support';
import { PASSWORD, signUp } from '../support/accounts';
import { CARD, complete, openShift, place, receive } from '../support/claims';
import { png } from '../support/documents';
import { accountIn } from '../support/lines';
import { signInEveryone, TestOffice } from '../support/office';
import { enrol } from '../support/second-factor';

const folder = join(import.meta.dirname, version);
const app = join(folder, 'app');
rmSync(folder, { recursive: true, force: true });
mkdirSync(app, { recursive: true });

const office = new TestOffice(true);
await office.start();
await signInEveryone(office);
const { guest, customer, cashier, manager } = office;
const reason = { reason: 'Образец' };

await manager.call('office.changeSettings', { body: { name: 'Обменник №1', checkClaimFrom: '185000' } });
const stored = await signUp(office, 'stored@example.com');
const { secret: totpSecret } = await enrol(office, stored.client, PASSWORD);
await customer.call('cards.save', { body: { currency: 'SBERRUB', account: '5555555555554477' } });
await customer.call('chat.send', { body: { text: 'Здравствуйте' } });
await customer.call('loyalty.withdraw', { body: { amount: '600', account: CARD } });
await manager.call('office.addBlock', { body: { kind: 'email', value: 'listed@example.com', ...reason } });
await manager.call('office.addBlock', { body: { kind: 'document', value: '00 00 000777', ...reason } });
await manager.call('office.book', {
  body: { kind: 'expense', paid: { currency: 'SBERRUB', amount: '500' }, note: 'Аренда' },
});

await complete(office, customer, { promocode: 'WELCOME' });
await manager.call('office.reverse', { ...(await complete(office, guest)), body: reason });
await receive(office, await place(guest), '500');
const checked = await place(guest, { give: '2000' });
await receive(office, checked);
await checked.owner.call('verification.upload', {
  params: checked.params,
  query: { name: 'паспорт.png' },
  file: png,
});
const approved = await place(customer, { give: '2000' });
await receive(office, approved);
await cashier.call('desk.approveCheck', {
  params: approved.params,
  body: { identity: { name: 'Проверенный Образец', document: '00 00 000555' } },
});
await cashier.call('desk.recordUnmatched', {
  body: { currency: 'BTC', amount: '0.00000001', reference: 'dust' },
});

const card = await accountIn(office, 'SBERRUB');
await card.post('777', { payer: 'Плательщик' });
await manager.call('office.importStatement', {
  params: { id: card.id },
  query: { columns: JSON.stringify({ titles: { date: 'Дата', amount: 'Сумма' } }) },
  file: Buffer.from('Дата;Сумма\n01.03.2020;-12,50'),
});
await manager.call('office.makeApiKey', { body: { name: 'Шлюз' } });

const closed = await openShift(cashier);
const { id } = await deal(cashier);
const approval = await cashier.call('desk.approve', {
  body: { ...MANAGER, action: { kind: 'reversal', dealId: id } },
});
await cashier.call('desk.reverseDeal', { params: { id }, body: { ...reason, approvalId: approval.id } });
const report = await cashier.call('desk.closeShift', {
  params: { id: closed.id },
  body: { counts: countsOf({ ...START, CASHRUB: '1999900' }), note: 'Недостача' },
});
await openShift(cashier);
await deal(cashier, { customer: { name: 'Сохранённый Образец', document: '00 00 000333' } });
await cashier.call('desk.jointDeal', { body: { lines: [SELL_200_USD, SELL_200_USD] } });

const open = await place(guest, { to: 'CASHRUB' });
await deliverLetters(office.service);
await manager.call('office.setMailServer', {
  body: {
    host: '127.0.0.1',
    port: 2525,
    security: 'none',
    username: '',
    password: '',
    sender: 'office@example.com',
  },
});
const { refresh } = await guest.call('token.obtain', {
  body: { email: 'customer@example.com', password: 'demo-password' },
});

const reserves = await manager.call('calculator.reserves');
const { name } = await backUp(office.service, 'manual');
writeFileSync(
  join(folder, 'obmen.db.gz'),
  gzipSync(readFileSync(join(backupsFolderOf(office.folder), name)), { level: 9 }),
);
const { recoveryKey } = await manager.call('office.makeRecoveryKey', {
  body: { password: MANAGER.password },
});
await manager.call('office.confirmRecoveryKey', { query: {}, body: { recoveryKey } });
const secrets = { totpSecret, recoveryKey, recovery: await readRecovery(office.service.database.reader) };
await office.stop();
rmSync(office.folder, { recursive: true });

writeJson(join(app, 'config.json'), {
  api: 'https://office.example.com',
  kiosk: true,
  idleSeconds: 90,
  lockSeconds: 300,
  startAtLogin: false,
  allowPlainHttp: false,
  requestTimeoutSeconds: 30,
  updateFeed: 'https://office.example.com/updates/',
  updateIntervalSeconds: 7200,
  auth: { accessTokenProperty: 'data.jwt', sendRefreshToken: { in: 'header', name: 'X-Refresh' } },
});
writeJson(join(app, 'preferences.json'), { language: 'en', theme: 'dark' });
writeJson(join(app, 'printer.json'), { output: 'printer', deviceName: 'Receipts', paperMm: 58 });
await new ExitPin(app, console, Date.now).set('246810');
const visit = desktopStorage({ data: app, office: 'demo', log: console }, () =>
  Promise.reject(new Error('unused')),
);
visit.claims.set([
  { uuid: open.uuid, number: open.number, createdAt: open.createdAt, secret: open.secret, ofAccount: false },
]);
visit.chatSecret.set('a stored chat secret');
visit.requests.set([{ key: randomUUID(), name: 'claims.place', sender: null, byStaff: false }]);

const { data: _data, file: _file, ...configuration } = readConfiguration({ data: app }, app);
writeJson(join(folder, 'expected.json'), {
  now: office.now,
  reserves,
  report,
  refresh,
  secrets,
  configuration,
  requests: visit.requests.get(),
});

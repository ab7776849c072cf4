import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { writeSheet } from '#server/sheets/write';
import { signUp } from '../support/accounts';
import { openShift, place } from '../support/claims';
import { contentsOf } from '../support/contents';
import { openOffice } from '../support/office';
import { confirm, confirmedAccount, find } from './support';

const csv = (...lines: string[]) => ({ file: Buffer.from(lines.join('\r\n')) });

const OLD_BOOK = csv(
  'Клиенты на 1 декабря',
  '',
  'Фамилия;Имя;Отчество;Серия;Номер паспорта;E-mail;Моб. телефон;Город;Оборот, руб.;Примечание',
  'Щукина;Вера;Ильинична;45 10;111222;Vera@Example.com;8 (912) 345-67-89;Тверь;90 000 000,50;Просит мелкие купюры',
  'Щукин;Глеб;;;;;+7 912 345 67 89;;1 000;',
  'Лещёв;Пётр;;;;petr@example.com;;;90 000 000;',
  'Безымянный;Иван;;;;;;;5;',
  'Щукина;Вера;;4510;111222;;;;7;',
  'Окунев;Олег;;;;oleg@;;;1;',
  'Карпов;Ян;;;;yan@example.com;;;100 $;',
  'Сомов;Ян;;;;;7,91235E+10;;1;',
  'Ершов;Ян;;;;ersh@example.com;;;1.250;',
  'Итого;;;;;;;;180 001 000,50;',
);

test('an office moves in: bad rows are named, nothing is doubled, and a discount waits for a confirmed address', async () => {
  const office = await openOffice();
  const manager = office.manager.with({ 'accept-language': 'en' });
  const petr = await confirmedAccount(office, 'petr@example.com');
  const { client: vera } = await signUp(office, 'vera@example.com');

  const preview = await manager.call('office.previewCustomers', OLD_BOOK);
  expect(preview).toMatchObject({ added: 3, known: 0, turnover: '180001000.50', skipped: 6 });
  expect(preview.columns.filter(({ meaning }) => !meaning)).toEqual([{ title: 'Город', meaning: null }]);
  expect(preview.problems.map(({ row, text }) => `${row} ${text}`)).toEqual(
    [
      /^7 .*namesake/,
      /^8 .*row 4/,
      /^9 .*oleg@/,
      /^10 .*plain RUB/,
      /^11 .*lost digits/,
      /^12 .*1250 or 1.25/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(await find(office, 'Щукина')).toEqual([]);

  // As if it had been cut off after its first row, and then sent twice at once.
  await manager.call('office.importCustomers', csv(...OLD_BOOK.file.toString().split('\r\n').slice(0, 4)));
  const both = await Promise.all([1, 2].map(() => manager.call('office.importCustomers', OLD_BOOK)));
  expect(both.map(({ added }) => added).sort((a, b) => a - b)).toEqual([0, 2]);
  const { audit: _, ...once } = await contentsOf(office.service.database);
  expect(await manager.call('office.importCustomers', OLD_BOOK)).toEqual({ added: 0, known: 3, skipped: 6 });
  expect(await contentsOf(office.service.database)).toMatchObject(once);

  const best = (await manager.call('office.settings')).tiers.at(-1)!.discount;
  const atDesk = await office.cashier.call('desk.findCustomers', { query: { search: '1222' } });
  expect(atDesk).toMatchObject([{ name: 'Щукина Вера Ильинична', discount: best }]);
  const mine = async (client: typeof vera) => (await client.call('loyalty.discounts')).mine;
  expect(await mine(petr)).toMatchObject({ turnover: '90000000.00', discount: best });
  expect(await mine(vera)).toMatchObject({ turnover: '0.00' });
  await confirm(office, 'vera@example.com');
  expect(await mine(vera)).toMatchObject({ turnover: '90000000.50', discount: best });

  // A later file knows Пётр by more than before, and its turnover replaces the earlier one.
  const pieces: Uint8Array[] = [];
  const column = (title: string, value: string) => ({ title: { ru: title, en: title }, text: () => value });
  await writeSheet({ write: (bytes) => pieces.push(bytes) }, 'xlsx', {
    name: 'customers',
    language: 'en',
    pages: [[{}]],
    columns: [
      column('Full name', 'Petr Leshchev'),
      column('Passport No.', 'AB 555666'),
      column('Email', 'petr@example.com'),
      { title: { ru: '', en: 'Total turnover' }, number: () => '1234.5678' },
    ],
  });
  expect(await manager.call('office.importCustomers', { file: Buffer.concat(pieces) })).toMatchObject({
    known: 1,
  });
  expect(await mine(petr)).toMatchObject({ turnover: '1234.57' });

  for (const [file, words] of [
    [csv('Name,Turnover (USD)'), 'plain RUB'],
    [csv('Name,Turnover 2025,Turnover 2026'), 'mean the same'],
    [csv('a,b', '1,2'), 'No row of titles'],
  ] as const)
    expect((await manager.refusal('office.previewCustomers', file)).fields.file[0]).toContain(words);
});

test('a later file joins no strangers, and no row is left out unnamed', async () => {
  const office = await openOffice();
  const manager = office.manager.with({ 'accept-language': 'en' });
  const TITLES = 'Name;Passport;Email;Phone;Turnover;Note';
  // A courier shows her passport for a guest's claim.
  await openShift(office.cashier);
  const { params } = await place(office.guest, {
    from: 'CASHUSD',
    to: 'CASHRUB',
    email: 'guest@example.com',
  });
  const customer = { name: 'Anna Courier', document: '4400 000004' };
  await office.cashier.call('desk.receive', { params, body: { amount: '1000', customer } });

  const first = csv(
    TITLES,
    'Ivan Somov;4400 000001;family@example.com;+7 912 000-00-01;900000;',
    'Olga Somova;;;+7 912 000-00-01;5;Total of 3 visits',
    ';4400 000002;;+7 912 000-00-02;900000;',
    'Total Oil;;;+7 912 000-00-03;5;',
    'Anna Courier;4400 000004;;;900000;',
    'Total;;;;2700010;',
  );
  expect(await manager.call('office.importCustomers', first)).toEqual({ added: 5, known: 0, skipped: 0 });
  expect(await manager.call('office.importCustomers', first)).toEqual({ added: 0, known: 5, skipped: 0 });

  const second = csv(
    TITLES,
    'Maria Lebedeva;4400 000005;family@example.com;;1;',
    ';;;+7 912 000-00-01;1;',
    ';4400 000006;;+7 912 000-00-02;1;',
  );
  expect((await manager.call('office.previewCustomers', second)).problems).toEqual([
    { row: 2, text: expect.stringContaining('another name or document') },
    { row: 3, text: expect.stringContaining('several customers') },
    { row: 4, text: expect.stringContaining('another name or document') },
  ]);
  expect(await manager.call('office.importCustomers', second)).toEqual({ added: 0, known: 0, skipped: 3 });
});

test('writing shows its progress, and can be cancelled', async () => {
  const { manager } = await openOffice();
  const rows = Array.from({ length: 1000 }, (_, index) => `user${index}@example.com;1`);
  const [file, task] = [csv('Email;Turnover', ...rows), randomUUID()];
  const importing = manager.refusal('office.importCustomers', { ...file, query: { task } });
  const added = async () =>
    (await manager.call('office.customerRecords', { query: { search: 'user0@' } })).count;
  await expect.poll(added, { interval: 5, timeout: 20_000 }).toBe(1);
  expect((await manager.call('tasks.progress', { params: { task } })).done).toBeGreaterThan(0);
  await manager.call('tasks.cancel', { params: { task } });
  expect((await importing).code).toBe('cancelled');
});

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { openOffice } from '../support/office';

const DATA = new URL('../../../../shared/data/statements/', import.meta.url);
const ACCOUNT = '40702810200000000001';
const IBAN = 'NL26VAYB8060476890';
const TITLES = { date: 'Дата', amount: 'Сумма', purpose: 'Описание' };

/** An office with one more account, and the ways to import into it and to see what came of that. */
async function openAccount(code = 'WIRERUB', number = ACCOUNT) {
  const office = await openOffice();
  for (const asset of ['RUB', 'EUR']) {
    await office.manager.call('office.addCurrency', {
      body: {
        code: `WIRE${asset}`,
        name: 'Wire',
        nameEn: 'Wire',
        asset,
        kind: 'bank',
        scale: 2,
        step: '0.01',
        requisite: 'text',
      },
    });
  }
  const { id } = await office.manager.call('office.addDepositAccount', {
    params: { code },
    body: { account: number, holder: 'Obmen', enabled: false },
  });
  const input = (file: string | Uint8Array, { columns, ...query }: any = {}) => ({
    params: { id },
    file: Buffer.from(file),
    query: { ...query, columns: columns && JSON.stringify(columns) },
  });
  const rows = () =>
    office.service.database.reader
      .selectFrom('paymentLines')
      .selectAll()
      .where('accountId', '=', id)
      .orderBy('id')
      .execute();
  return {
    office,
    id,
    rows,
    sums: async () => (await rows()).map(({ direction, amount }) => `${direction} ${amount}`),
    covered: () =>
      office.service.database.reader
        .selectFrom('statements')
        .select(['firstDay', 'lastDay', 'closing'])
        .orderBy('id')
        .execute(),
    send: (...given: Parameters<typeof input>) =>
      office.manager.call('office.importStatement', input(...given)),
    refusal: (...given: Parameters<typeof input>) =>
      office.manager.refusal('office.importStatement', input(...given)),
    choice: (file: string | Uint8Array) => office.manager.call('office.statementColumns', input(file)),
  };
}

const csv = (...rows: string[]) => ['Дата;Сумма;Описание', ...rows].join('\r\n');

function oneC(documents: { sum: string; purpose: string }[], account = ACCOUNT) {
  const sections = documents.map(
    ({ sum, purpose }, at) =>
      `СекцияДокумент=Платежное поручение\nНомер=${at + 1}\nСумма=${sum}\nПлательщикСчет=40817810000000000002\nПлательщик1=Payer\nПолучательСчет=${account}\nДатаПоступило=03.03.2020\nНазначениеПлатежа=${purpose}\nКонецДокумента\n`,
  );
  return `1CClientBankExchange\nРасчСчет=${account}\n${sections.join('')}КонецФайла\n`;
}

function camt(entries: string) {
  return `<c:Document xmlns:c="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><c:BkToCstmrStmt><c:Stmt><c:Acct><c:Id><c:IBAN>${IBAN}</c:IBAN></c:Id></c:Acct>${entries}</c:Stmt></c:BkToCstmrStmt></c:Document>`;
}

describe.skipIf(!existsSync(DATA))('real files (skipped without ../shared/data)', () => {
  const real = (name: string) => readFileSync(new URL(name, DATA));

  test('a 1C file gives the same lines in either encoding, once', async () => {
    const account = await openAccount();
    expect(await account.send(real('1c_one_day.txt'))).toEqual({ added: 13, repeated: 0, warnings: [] });
    expect(await account.send(real('1c_one_day_utf8.txt'))).toMatchObject({ added: 0, repeated: 13 });
    const rows = await account.rows();
    const of = (wanted: string) =>
      rows.filter(({ direction }) => direction === wanted).map(({ amount }) => Number(amount));
    expect(of('in').toSorted((a, b) => a - b)).toEqual([600_000, 1_400_000, 2_000_000]);
    expect(of('out').reduce((a, b) => a + b)).toBe(4_118_400);
    expect((await account.covered())[0]?.closing).toBe(4_414_591n);
  });

  test('a 1C file of one payment', async () => {
    const account = await openAccount('WIRERUB', '00000000000000000001');
    await account.send(real('1c_one_payment.txt'));
    expect(await account.rows()).toMatchObject([
      { direction: 'out', amount: 10_815_912n, payee: 'ЭнергоСистемы' },
    ]);
    expect(await account.covered()).toMatchObject([{ closing: 281_888n }]);
  });

  test('CAMT.053 with two statements', async () => {
    const account = await openAccount('SEPAEUR', IBAN);
    expect(await account.send(real('camt053.v2.multi.statement.xml'))).toEqual({
      added: 2,
      repeated: 0,
      warnings: [],
    });
    expect(await account.sums()).toEqual(['in 885', 'out 700']);
    expect((await account.covered()).at(-1)).toMatchObject({ lastDay: '2014-12-31', closing: 2000n });
  });

  test.each(['v2.minimal', 'v4', 'v8'])('CAMT.053 %s does not add up, and says so', async (version) => {
    const account = await openAccount('SEPAEUR', IBAN);
    const { warnings } = await account.send(real(`camt053.${version}.xml`));
    expect(warnings).toEqual([expect.stringMatching(/27\.00.*-27\.00/)]);
    expect(await account.sums()).toEqual(['in 885']);
    expect(await account.covered()).toMatchObject([{ closing: null }]);
  });

  test('XML that is no statement', async () => {
    const account = await openAccount('SEPAEUR', IBAN);
    expect((await account.refusal(real('camt053.v2.wrong.xml'))).detail).toContain('Stmt');
  });
});

describe("a bank's table", () => {
  const card = [
    'Выписка по карте;220000******0053;',
    'Валюта;RUR;',
    ';;',
    'Дата операции;Номер карты;Описание операции;Приход;Расход;Статус;',
    "31.05.17;'2200000000000053;Перевод;82 604,01;0;OK;",
    "31.05.17;'2200000000000053;Комиссия;0;-,01;OK;",
    "31.05.17;'2200000000000053;Покупка;0;500,00;В обработке;",
    'Итого;;;82 604,01;500,01;;',
  ].join('\n');

  test('asks for its columns once, with a guess', async () => {
    const account = await openAccount('SBERRUB', '2200 0000 0000 0053');
    expect(await account.refusal(card)).toMatchObject({ status: 409, code: 'choose_columns' });
    const { columns } = await account.choice(card);
    expect(columns.titles).toEqual({
      date: 'Дата операции',
      account: 'Номер карты',
      purpose: 'Описание операции',
      in: 'Приход',
      out: 'Расход',
      status: 'Статус',
    });
    const { warnings } = await account.send(card, { columns });
    expect(warnings).toEqual([expect.stringContaining('В обработке')]);
    expect(await account.sums()).toEqual(['in 8260401', 'out 1']);
    expect(await account.send(card.replace('В обработке', 'OK'))).toMatchObject({ added: 1, repeated: 2 });
  });

  test('overlapping files add nothing twice, and two equal lines stay two', async () => {
    const account = await openAccount();
    const [a, b, c] = ['01.03.2020;100;Перевод', '02.03.2020;100;Перевод', '02.03.2020;100;Другой'];
    expect(await account.send(csv(a, b, b), { columns: { titles: TITLES } })).toMatchObject({ added: 3 });
    expect(await account.send(csv(c, b))).toMatchObject({ added: 1, repeated: 1 });
    expect(await account.send(csv(b, c, b, b))).toMatchObject({ added: 1, repeated: 3 });
  });

  test('the same days as XLSX, or in another format, add only what is new', async () => {
    const account = await openAccount();
    await account.send(csv('03.03.2020;1 000,50;Second'), { columns: { titles: TITLES } });
    const row = [{ value: new Date('2020-03-03'), format: 'dd.mm.yyyy' }, 1000.5, 'Second'];
    const book = await writeXlsxFile([Object.values(TITLES), row]).toBuffer();
    expect(await account.send(book)).toMatchObject({ added: 0, repeated: 1 });

    const both = oneC(['First', 'Second'].map((purpose) => ({ sum: '1000.50', purpose })));
    expect(await account.send(both)).toMatchObject({ added: 1, repeated: 1 });
    expect(await account.send(both)).toMatchObject({ added: 0, repeated: 2 });
    expect((await account.rows()).map(({ purpose }) => purpose)).toEqual(['Second', 'First']);
  });

  test("a time is the office's, and a day alone is marked", async () => {
    const account = await openAccount();
    await account.send(csv('2019-07-13 10:48:55;5;a', '14 июля 2019;-6;b'), { columns: { titles: TITLES } });
    expect(await account.rows()).toMatchObject([
      { at: '2019-07-13T07:48:55.000Z', dayOnly: false, direction: 'in' },
      { at: '2019-07-13T21:00:00.000Z', dayOnly: true, direction: 'out' },
    ]);
  });

  test('a row without a sum is named, and a footer is not', async () => {
    const account = await openAccount();
    const file = csv(
      '01.03.2020;;a',
      '01.03.2020;7;b',
      '01.03.2020;—;c',
      '2 операции;;',
      'Выписка от 02.03.2020;;',
    );
    expect(await account.send(file, { columns: { titles: TITLES } })).toEqual({
      added: 1,
      repeated: 0,
      warnings: ['Rows with a date and no sum were left out: 2, 4'],
    });
  });

  test('where only money in has a sign, the rest is money out', async () => {
    const account = await openAccount();
    const file = csv('01.03.2020;+100;a', '01.03.2020;70;b');
    await account.send(file, await account.choice(file).then(({ columns }) => ({ columns })));
    expect(await account.sums()).toEqual(['in 10000', 'out 7000']);
  });

  test.each([
    ['03/04/2020;5;a', '03/04/2020'],
    ['31.02.2020;5;a', '31.02.2020'],
    ['01.03.2020;five;a', 'five'],
    ['01.03.2020;1,0055;a', '1,0055'],
  ])('%s is refused by row, and nothing is added', async (row, named) => {
    const account = await openAccount();
    const { detail } = await account.refusal(csv('01.01.2020;1;fine', row), { columns: { titles: TITLES } });
    expect(detail).toContain(`Row 3: “${named}”`);
    expect(await account.rows()).toEqual([]);
  });

  test.each([['{'], [JSON.stringify({ titles: { date: 'Дата' } })]])(
    'the columns %s are refused',
    async (columns) => {
      const { office, id } = await openAccount();
      const input = { params: { id }, file: Buffer.from(csv()), query: { columns } };
      expect(await office.manager.refusal('office.importStatement', input)).toMatchObject({ status: 400 });
    },
  );
});

describe('whose file it is', () => {
  const payment = [{ sum: '10', purpose: 'a' }];

  test('another account is refused by name, until the manager says that it is the same', async () => {
    const account = await openAccount('SBERRUB', '2200000000000053');
    const refusal = await account.refusal(oneC(payment));
    expect(refusal).toMatchObject({
      code: 'other_account',
      mayAdopt: true,
      detail: expect.stringContaining(ACCOUNT),
    });
    expect(refusal.detail).not.toContain('2200000000000053');
    expect(await account.send(oneC(payment), { sameAccount: 'true' })).toMatchObject({ added: 1 });
    expect(await account.send(oneC(payment))).toMatchObject({ repeated: 1 });
  });

  test('one bank account is never taken for another', async () => {
    const file = oneC(payment, '40702810200000000002');
    const refusal = await (await openAccount()).refusal(file, { sameAccount: 'true' });
    expect(refusal).toMatchObject({ code: 'other_account', mayAdopt: false });
  });

  test("the file of the office's other account is never taken", async () => {
    const account = await openAccount('SBERRUB', '2200000000000053');
    await account.office.manager.call('office.addDepositAccount', {
      params: { code: 'WIRERUB' },
      body: { account: ACCOUNT, holder: 'Obmen', enabled: false },
    });
    expect(await account.refusal(oneC(payment), { sameAccount: 'true' })).toMatchObject({ mayAdopt: false });
  });

  test('another currency is refused by name', async () => {
    const account = await openAccount('WIREEUR', ACCOUNT);
    expect((await account.refusal(oneC(payment))).detail).toMatch(/RUB.*EUR/);
    const table = 'Дата;Сумма;Валюта\n01.03.2020;5;USD';
    const columns = { titles: { date: 'Дата', amount: 'Сумма', currency: 'Валюта' } };
    expect((await account.refusal(table, { columns })).detail).toMatch(/USD.*EUR/);
  });
});

describe('CAMT.053', () => {
  const transfer = (sum: string, name: string) =>
    `<TxDtls><Amt Ccy="EUR">${sum}</Amt><RltdPties><Dbtr><Pty><Nm>${name}</Nm></Pty></Dbtr></RltdPties><RmtInf><Ustrd>one</Ustrd><Ustrd>two</Ustrd></RmtInf></TxDtls>`;
  const entry = (status: string, details = '') =>
    `<Ntry><Amt Ccy="EUR">30.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts><Cd>${status}</Cd></Sts><BookgDt><Dt>2020-03-03</Dt></BookgDt><NtryDtls>${details}</NtryDtls></Ntry>`;

  test('an entry of several transfers is several lines, and a pending one is none', async () => {
    const account = await openAccount('SEPAEUR', IBAN);
    const { warnings } = await account.send(
      camt(entry('BOOK', transfer('10', 'A &amp; B') + transfer('20', 'C')) + entry('PDNG')),
    );
    expect(warnings).toEqual([expect.stringContaining('PDNG')]);
    expect(await account.rows()).toMatchObject([
      { amount: 1000n, payer: 'A & B', purpose: 'one two' },
      { amount: 2000n, payer: 'C' },
    ]);
  });

  test('a file that is cut short adds nothing, in either format', async () => {
    const account = await openAccount('SEPAEUR', IBAN);
    expect((await account.refusal(camt(entry('BOOK')).slice(0, -13))).detail).toContain('cut short');
    expect((await account.refusal(oneC([], IBAN).replace('КонецФайла', ''))).detail).toContain('cut short');
    expect(await account.rows()).toEqual([]);
  });
});

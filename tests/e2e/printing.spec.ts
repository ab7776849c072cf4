import { cpSync } from 'node:fs';
import path from 'node:path';
import { startCups } from './support/cups';
import { confirm, expectSums } from './support/desk';
import { expect, test as base } from './support/fixtures';

const test = base.extend<{ cups: Awaited<ReturnType<typeof startCups>> }>({
  cups: async ({}, use) => {
    const cups = await startCups();
    await use(cups);
    await cups.stop();
  },
});

test.skip(process.platform !== 'linux', 'CUPS is set up for tests only on Linux');

test('papers pass through a real CUPS queue whole, inside what the head prints @long', async ({
  cups,
  launch,
  office,
}) => {
  await cups.addQueue('Roll', { widthMm: 80, heightMm: 297, marginMm: 4, takesAnySize: true });
  await cups.addQueue('Fixed', { widthMm: 72, heightMm: 200, marginMm: 0, takesAnySize: false });
  const letterhead = { legalName: 'ООО «Обмен»', taxNumber: '7700000000', receiptFooter: 'Спасибо!' };
  await office.call('office.changeSettings', { body: letterhead }, 'manager');
  const params = {
    id: (await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier')).id,
  };
  const { cashier } = (await office.call('desk.report', { params }, 'cashier')).shift;
  await office.call('office.nameStaff', { params: cashier, body: { name: 'Первый кассир' } }, 'manager');

  const app = await launch({ office, env: cups.env });
  const { page } = app;
  await app.signIn('cashier');
  await app.goto('/desk/deal');
  await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();

  /** The text spans the head's 72 mm, so it was neither cut nor shrunk. */
  async function nextPaper(name: string, marginMm: number) {
    const paper = await cups.nextPaper();
    if (process.env.OBMEN_SHOTS) cpSync(paper.picture, path.join(process.env.OBMEN_SHOTS, `${name}.png`));
    expect(paper.left).toBeCloseTo(marginMm, 0);
    expect(paper.right).toBeCloseTo(marginMm + 72, 0);
    return paper;
  }
  const press = (name: string) => page.getByRole('button', { name }).click();
  async function choosePrinter(name: string) {
    await press('Принтер');
    await page.getByLabel('Куда печатать чеки').click();
    await page.getByRole('option', { name }).click();
  }

  await test.step('a driver that takes any size gets a page as long as the receipt', async () => {
    await choosePrinter('Roll');
    await press('Пробная печать');
    expect((await nextPaper('cups-test', 4)).codes).toEqual(['Obmen']);
    await press('Сохранить');
    await page.getByLabel('Клиент отдаёт').fill('200');
    await expectSums(page, 200, 18_315);
    await confirm(page, 1);
    const { text, pages } = await nextPaper('cups-receipt', 4);
    expect(text).toMatch(/ООО «Обмен»\s+ИНН 7700000000[^]*18 315,00 RUB[^]*Кассир Первый кассир\s+Спасибо!/);
    expect(text).not.toContain('@');
    expect(pages).toEqual([[80, expect.any(Number)]]);
    expect(pages[0]![1]).toBeLessThan(110);
  });

  await test.step('a driver with one page size prints whole, whether or not it is asked for its own', async () => {
    await choosePrinter('Fixed');
    await press('Пробная печать');
    expect((await nextPaper('cups-ignored-size', 0)).codes).toEqual(['Obmen']);
    await page.getByText('Размер страницы из драйвера').click();
    await press('Пробная печать');
    await app.screenshot('printer-dialog');
    expect(await nextPaper('cups-fixed-test', 0)).toMatchObject({ codes: ['Obmen'], pages: [[72, 200]] });
    await press('Сохранить');
    await app.call('desk.closeShift', {
      params,
      body: { counts: [{ currency: 'CASHUSD', amount: '20200' }] },
    });
    await app.goto(`/desk/shifts/${params.id}`);
    await press('Напечатать');
    const { text } = await nextPaper('cups-z-report', 0);
    expect(text).toMatch(/USD · На начало 20 000,00\n.* \+200,00\n ?По учёту и пересчёту 20 200,00/);
    expect(text).toMatch(/без движения\s+EUR · не пересчитано 15 000,00/);
    expect(text).not.toContain('@');
  });

  await test.step("a kiosk's ticket has codes that scan", async () => {
    await app.front('/front-api/printing/configure', { output: 'printer', deviceName: 'Roll', paperMm: 80 });
    await office.call('office.changeSettings', { body: { publicAddress: 'obmen.example' } }, 'manager');
    app.options.args = ['--kiosk'];
    await app.restart();
    const body = {
      from: 'USDTTRC20',
      to: 'CASHRUB',
      give: '800',
      get: '72890',
      email: 'visitor@example.com',
    };
    const { uuid, number, pickupCode, deposit } = await app.call('claims.place', { body });
    await app.goto(`/claim/${uuid}`);
    const { codes } = await nextPaper('cups-ticket', 4);
    const link = `https://obmen.example/ticket#${number}-${pickupCode}`;
    expect(new Set(codes)).toEqual(new Set([deposit!.account, link]));
  });
  expect(app.pageErrors).toEqual([]);
});

import { expect } from './support/fixtures';
import { mishaps, test } from './support/relay';

const PLACE = 'POST /api/v1/claims/';
const DEAL = 'POST /api/v1/desk/deals/';
const REFRESH = 'POST /api/v1/token/refresh/';

test('dropped, cut and delayed answers make no duplicate and sign nobody out', async ({
  launch,
  office,
  relay,
}) => {
  test.slow();
  const app = await launch({ office: relay, config: { requestTimeoutSeconds: 2 } });
  const { page } = app;
  const setAccessTtl = (accessTtlSeconds: number) =>
    office.call('office.changeSettings', { body: { accessTtlSeconds } }, 'manager');

  await test.step('an impatient customer presses the button until there is a claim, and has one', async () => {
    for (const [index, mishap] of mishaps.entries()) {
      const email = `customer-${index}@example.com`;
      await app.goto(`/claim?from=USDTTRC20&to=SBERRUB&give=${100 + index}`);
      await page.getByLabel('Номер карты').fill('4111 1111 1111 1111');
      await page.getByLabel('Эл. почта').fill(email);
      relay.mishaps[PLACE] = [mishap, mishap];
      await expect(async () => {
        if (page.url().includes('/claim?'))
          await page.getByRole('button', { name: 'Создать заявку' }).click({ timeout: 2000 });
        await expect(page).toHaveURL(/\/claim\/[\da-f-]{36}$/, { timeout: 300 });
      }).toPass({ intervals: [0] });

      const { results } = await office.call('desk.claims', { query: { search: email } }, 'manager');
      expect(
        results.map(({ uuid }) => uuid),
        mishap,
      ).toEqual([page.url().slice(-36)]);
      expect(relay.mishaps[PLACE].length).toBeLessThan(2);
    }
  });

  await test.step('a cashier stays signed in while the renewal of the login fails in every way', async () => {
    await setAccessTtl(3);
    await app.signIn('cashier');
    relay.mishaps[REFRESH] = [...mishaps];
    await setAccessTtl(900);
    await expect(async () => {
      await app.call('users.me', {});
      expect(relay.mishaps[REFRESH]).toEqual([]);
    }).toPass({ intervals: [200], timeout: 40_000 });
  });

  await test.step('each deal is booked once, however often it is sent', async () => {
    const { id } = await app.call('desk.openShift', { body: { tillId: 1, counts: [] } });
    const receipts: number[] = [];
    for (const mishap of mishaps) {
      // The same sum each time, so that a repeat cannot be told from the next customer by its figures.
      const pair = { from: 'CASHUSD', to: 'CASHRUB' };
      const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '100' } });
      relay.mishaps[DEAL] = [mishap];
      await expect(async () => {
        receipts.push((await app.call('desk.deal', { body: { ...pair, give, get } })).receiptNumber);
      }).toPass({ intervals: [0] });
      expect(relay.mishaps[DEAL]).toEqual([]);
    }
    const report = await office.call('desk.report', { params: { id } }, 'manager');
    expect(report.documents).toEqual([{ kind: 'deal', count: mishaps.length }]);
    expect(receipts).toEqual(mishaps.map((_, index) => report.receipts!.first + index));
  });

  expect(await app.call('users.me', {})).toMatchObject({ staff: 'cashier' });
  expect(await office.call('office.checkLedger', {}, 'manager')).toEqual({ ok: true, problems: [] });
  expect(app.pageErrors).toEqual([]);
});

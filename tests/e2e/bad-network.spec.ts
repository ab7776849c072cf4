import { calls } from '#shared/api/table';
import { expectAccessible } from './support/accessibility';
import { press, START, typeFields } from './support/desk';
import { expect } from './support/fixtures';
import { mishaps, test } from './support/relay';

const PLACE = 'POST /api/v1/claims/';
const REFRESH = 'POST /api/v1/token/refresh/';

test('dropped, cut and delayed answers make no duplicate and sign nobody out @long', async ({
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

  await test.step('a customer learns that a refund account was saved, though the answer was lost', async () => {
    const params = { uuid: page.url().slice(-36) };
    await office.call('desk.receive', { params, body: { amount: '103', reference: 'came' } }, 'cashier');
    await office.call('desk.requestRefund', { params, body: {} }, 'cashier');
    await office.call('desk.take', { params }, 'cashier');
    await page.getByRole('button', { name: /Указать/ }).click();
    await page.getByRole('dialog').getByRole('textbox').fill('TJRabPrwbZy45sbavfcjinPJC18kjpRTv8');
    relay.loseAnswerTo = `POST /api/v1/claims/${params.uuid}/refund-account/`;
    await press(page, 'Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('listitem').filter({ hasText: 'Выбран возврат' })).toHaveCount(1);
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

  expect(await app.call('users.me', {})).toMatchObject({ staff: 'cashier' });
  expect(await office.call('office.checkLedger', {}, 'manager')).toEqual({ ok: true, problems: [] });
  expect(app.pageErrors).toEqual([]);
});

test("the desk's forms learn what became of a lost answer @long", async ({ launch, office, relay }) => {
  test.slow();
  const app = await launch({ office: relay });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.signIn('cashier');

  const roubles = async () => {
    const [till] = await office.call('desk.tills', {}, 'cashier');
    return Number(till!.balances.find(({ currency }) => currency === 'CASHRUB')!.amount);
  };
  async function placeClaim(from: string, to: string, give: string, account?: string) {
    const { get } = await office.call('calculator.quote', { body: { from, to, give } });
    const payout = account ? { account } : undefined;
    const body = { from, to, give, get, payout, branchId: 1, email: `${from}@example.com` };
    return office.call('claims.place', { body });
  }
  /** Presses Enter. The office books the request, and can be asked nothing until `mend`. */
  async function loseAnswerTo(path: string) {
    relay.loseAnswerTo = `POST /api/v1${path}`;
    relay.cutOff = calls['service.settle'].path;
    await press(page, 'Enter');
    await expect(page.getByText(/^Ответ не пришёл/)).toBeVisible();
  }
  const mend = () => (relay.cutOff = undefined);

  await test.step('an opening with a shortage learns that it was booked', async () => {
    await app.goto('/desk/deal');
    for (const [asset, total] of Object.entries({ ...START, RUB: START.RUB - 1000 }))
      await page.getByLabel(`Итого ${asset}`).pressSequentially(String(total));
    await press(page, 'Control+Enter');
    await dialog.locator('[type=submit]').focus();
    await loseAnswerTo(calls['desk.openShift'].path);
    mend();
    await expect(dialog).toBeHidden();
    expect(await roubles()).toBe(START.RUB - 1000);
    await page.reload();
  });

  await test.step('a cash payment is locked as it was sent, and pressing again books no second one', async () => {
    const before = await roubles();
    const { uuid } = await placeClaim('CASHRUB', 'USDTTRC20', '40000', 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG');
    await app.goto(`/desk/claims/${uuid}`);
    await page.getByRole('button', { name: 'Записать поступление' }).click();
    await dialog.getByLabel('Клиент дал').fill('45000');
    await expect(dialog).toContainText('Сдача');
    await loseAnswerTo(`/desk/claims/${uuid}/serve/`);
    await expect(dialog.getByLabel('Клиент дал')).toBeDisabled();
    await expect(dialog.getByRole('button', { name: 'Проверить' })).toBeFocused();
    await expectAccessible(page);
    await app.screenshot('lost-answer-form');
    mend();
    await press(page, 'Enter');
    await expect(dialog).toContainText('Осталось отправить перевод');
    await expect(page.getByText('Связь прерывалась, но операция проведена')).toBeVisible();
    expect(await roubles()).toBe(before + 40_000);
  });

  await test.step('a cash payout that never arrived is sent again, and its lost answer is found', async () => {
    const before = await roubles();
    const { uuid, give, get, pickupCode } = await placeClaim('USDTTRC20', 'CASHRUB', '200');
    const body = { amount: give, reference: 'ab'.repeat(32) };
    await office.call('desk.receive', { params: { uuid }, body }, 'cashier');
    await app.goto(`/desk/claims/${uuid}`);
    await page.getByRole('button', { name: 'Выплатить' }).click();
    await dialog.getByLabel('Код получения').fill(pickupCode!);
    const path = calls['desk.payOut'].path.replace('{uuid}', uuid);
    relay.mishaps[`POST /api/v1${path}`] = ['request dropped'];
    await press(page, 'Enter');
    await expect(dialog.getByText('ничего не проведено')).toBeVisible();
    await expect(dialog.locator('[type=submit]')).toBeFocused();
    await app.screenshot('lost-request-form');
    await loseAnswerTo(path);
    mend();
    await expect(page.getByText('Связь прерывалась, но операция проведена')).toBeVisible();
    await expect(dialog).toBeHidden();
    expect(await roubles()).toBe(before - Number(get));
  });

  await test.step('a collection whose dialog was closed is told of on the page, also after a reload', async () => {
    const before = await roubles();
    await app.goto('/desk/deal');
    await page.getByRole('button', { name: 'Ордер' }).click();
    await expect(page.getByLabel('Операция')).toBeFocused();
    await press(page, 'Tab');
    await typeFields(page, 'Инкассатор', '50000');
    await loseAnswerTo(calls['desk.orderCash'].path);
    await press(page, 'Escape');
    await expect(page.getByText('Операция осталась без ответа')).toBeVisible();
    await page.reload();
    await expect(page.getByText('Операция осталась без ответа')).toBeVisible();
    mend();
    await expect(page.getByText(/Кассовый ордер.*Выдано 50\s000,00/)).toBeVisible();
    await app.screenshot('lost-answer-notice');
    await press(page, 'Alt+KeyO');
    await expect(page.getByText('оставшаяся без ответа')).toBeHidden();
    expect(await roubles()).toBe(before - 50_000);
  });

  await test.step('a deal of the same sum right after a recovered one is a deal of its own', async () => {
    async function agree() {
      await page.getByLabel('Клиент отдаёт').fill('100');
      await press(page, 'Enter');
      await expect(page.getByLabel('Клиент дал')).toBeFocused();
    }
    await agree();
    await loseAnswerTo(calls['desk.deal'].path);
    mend();
    await expect(page.getByText('Проведено: Чек № 3')).toBeVisible();
    await agree();
    await press(page, 'Enter');
    await expect(page.getByText('Проведено: Чек № 4')).toBeVisible();
  });

  expect(await office.call('office.checkLedger', {}, 'manager')).toEqual({ ok: true, problems: [] });
  expect(app.pageErrors).toEqual([]);
});

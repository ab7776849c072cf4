import { expect, type Page } from '@playwright/test';

/** What each of the demo's tills starts with. */
export const START = { RUB: 2_000_000, USD: 20_000, EUR: 15_000 };

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types each text into the field that has the focus, with a Tab between them. */
export async function typeFields(page: Page, ...texts: string[]) {
  for (const [index, text] of texts.entries()) {
    if (index > 0) await page.keyboard.press('Tab');
    await page.keyboard.insertText(text);
  }
}

interface RawKey {
  key: string;
  code: string;
  shift?: boolean;
}

/** Keys as another layout or a scanner sends them: all in the same instant, however busy the machine is. */
export async function sendKeys(page: Page, keys: RawKey[]) {
  const cdp = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const sent = keys.flatMap(({ key, code, shift }) => {
    const event = { key, code, timestamp, modifiers: shift ? 8 : 0 };
    return [
      cdp.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key === 'Enter' ? '\r' : key }),
      cdp.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
    ];
  });
  await Promise.all(sent);
  await cdp.detach();
}

export async function scan(page: Page, text: string) {
  // Nobody types and scans within one tick of the keyboard's clock.
  await page.waitForTimeout(25);
  const signs = text.split('').map((key) => ({ key, code: key === '-' ? 'Minus' : `Digit${key}` }));
  await sendKeys(page, [...signs, { key: 'Enter', code: 'Enter' }]);
  // Nor does anybody press Enter as soon after it as a scanner's second suffix would come.
  await page.waitForTimeout(60);
}

/** The figures in an element, in order, as numbers. */
export async function figuresIn(page: Page, role: 'row' | 'group', name: RegExp) {
  const text = await page.getByRole(role, { name }).innerText();
  return (text.match(/[-−]?\d[\d\u00a0]*/g) ?? []).map((figure) =>
    Number(figure.replace('−', '-').replace(/\s/g, '')),
  );
}

export async function expectSums(page: Page, take: number, give: number) {
  const first = async (name: RegExp) => (await figuresIn(page, 'group', name))[0];
  await expect.poll(async () => [await first(/^Возьмите/), await first(/^Выдайте/)]).toEqual([take, give]);
}

export async function confirm(page: Page, receipt: number, tendered?: string) {
  await press(page, 'Enter');
  await expect(page.getByLabel('Клиент дал')).toBeFocused();
  if (tendered) await page.keyboard.type(tendered);
  await press(page, 'Enter');
  await expect(page.getByText(`Проведено: Чек № ${receipt}`)).toBeVisible();
  await expect(page.getByRole('button', { name: `Чек № ${receipt}` })).toBeVisible();
}

export async function closeDialog(page: Page) {
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

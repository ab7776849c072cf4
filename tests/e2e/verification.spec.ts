import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pdf, png } from '../service/support/documents';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

const WARNING = 'Понадобится проверка личности';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function choose(page: Page, files: Record<string, Buffer>) {
  const paths = Object.entries(files).map(([name, bytes]) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, bytes);
    return path;
  });
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    keysOf(page).press(button(page, 'Выбрать файлы')),
  ]);
  await chooser.setFiles(paths);
}

function colourAtCentre(page: Page) {
  return page
    .getByRole('dialog')
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
}

test('a guest is warned of a check, sends documents twice, and is approved at the desk', async ({
  launch,
  office,
}) => {
  const [guest, staff] = await Promise.all([launch({ office }), launch({ office })]);
  const { page } = guest;
  const [keys, guestKeys] = [keysOf(staff.page), keysOf(page)];

  await guestKeys.fill(page.getByLabel('Отдаёте'), '20000');
  await expect(page.getByLabel('Получаете')).toHaveValue('1 822 220');
  await expect(page.getByText(WARNING)).toBeHidden();
  await staff.signIn('manager');
  await staff.goto('/office/verification');
  await keys.fill(staff.page.getByLabel('Один обмен от'), '1000000');
  await keys.press(button(staff.page, 'Сохранить'));
  await expect(page.getByText(WARNING)).toBeVisible();
  await staff.goto('/office/blocks');
  await keys.press(button(staff.page, 'Внести в стоп-лист'));
  await keys.choose(staff.page.getByLabel('Что это'), 'Телефон');
  await keys.fill(staff.page.getByRole('textbox', { name: 'Адрес или счёт' }), '8 (912) 345-67-89');
  await keys.fill(staff.page.getByLabel('Причина'), 'Жалобы');
  await staff.page.keyboard.press('Enter');
  await expect(staff.page.getByRole('row', { name: /\+79123456789/ })).toBeVisible();
  await staff.screenshot('office-blocks');
  await guest.screenshot('calculator-warning');

  await page.keyboard.press('Enter');
  await guestKeys.fill(page.getByLabel('Номер карты'), '4111111111111111');
  await guestKeys.fill(page.getByLabel('Эл. почта'), 'guest@example.com');
  await guestKeys.press(button(page, 'Создать заявку'));
  await expect(page).toHaveURL(/\/claim\/[\da-f-]{36}$/);
  await expect(page.getByText(WARNING)).toBeVisible();
  await guest.screenshot('claim-expected');
  const params = { uuid: page.url().slice(-36) };
  await office.call('desk.receive', { params, body: { amount: '20000', reference: 'IN-1' } }, 'cashier');
  await expect(page.getByText('Нужны документы')).toBeVisible();
  await guest.screenshot('claim-verification');

  await guestKeys.press(page.getByRole('link', { name: 'Загрузить документы' }));
  const progress = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const note = () => seen.push(document.querySelector('progress')?.value ?? 0);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['value'],
    });
    return seen;
  });
  await choose(page, {
    'notes.png': Buffer.from('Not a picture at all'),
    'huge.pdf': Buffer.concat([pdf], 11_000_000),
    'photo.png': Buffer.concat([png], 11_000_000),
    'passport.png': Buffer.concat([png], 4_000_000),
  });
  await expect(page.getByRole('row', { name: /passport.png/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /photo.jpg/ })).toBeVisible();
  expect((await progress.jsonValue()).some((share) => share > 0)).toBe(true);
  await expect(page.getByText('Внутри этого файла не JPEG, PNG или PDF')).toBeVisible();
  await expect(page.getByText('Файл больше 10 МБ')).toBeVisible();
  await expectAccessible(page);
  await guest.screenshot('upload');

  await staff.goto(`/verification/${params.uuid}`);
  await expect(staff.page.getByText('Проверку видит только владелец заявки')).toBeVisible();
  await staff.goto('/desk/verifications');
  await expect(staff.page.getByText('Крупная заявка')).toBeVisible();
  await staff.screenshot('checks');
  await keys.press(staff.page.getByRole('link', { name: 'Заявка № 1' }));
  await keys.press(button(staff.page, 'Открыть passport.png'));
  await expect.poll(() => colourAtCentre(staff.page)).toEqual([150, 150, 150, 255]);
  await staff.page.keyboard.press('Escape');
  await keys.press(button(staff.page, 'Запросить ещё'));
  await keys.fill(staff.page.getByLabel('Причина'), 'Снимок слишком тёмный');
  await staff.page.keyboard.press('Enter');
  await expect(page.getByText('Снимок слишком тёмный')).toBeVisible();

  await choose(page, { 'scan.pdf': pdf });
  await keys.press(button(staff.page, 'Открыть scan.pdf'));
  await expect.poll(() => colourAtCentre(staff.page)).toEqual([0, 0, 255, 255]);
  await expectAccessible(staff.page);
  await staff.screenshot('viewer');
  await staff.page.keyboard.press('Escape');
  await expect(staff.page.getByRole('dialog')).toBeHidden();
  await staff.screenshot('check');
  await keys.press(button(staff.page, 'Подтвердить'));
  await staff.page.getByLabel('Имя в документе').fill('Тест Образцов');
  await staff.screenshot('approve');
  await staff.page.keyboard.press('Enter');
  await expect(page.getByText('Личность подтверждена')).toBeVisible();
  expect((await office.call('claims.get', { params })).status).toBe('received');
});

test('a kiosk sends its visitor to the desk and offers no upload', async ({ launch, office }) => {
  const kiosk = await launch({ office, args: ['--kiosk'] });
  const { uuid } = await kiosk.call('claims.place', {
    body: { from: 'USDTTRC20', to: 'CASHRUB', give: '48000', get: '4373400', email: 'guest@example.com' },
  });
  await office.call(
    'desk.receive',
    { params: { uuid }, body: { amount: '48000', reference: 'IN-1' } },
    'cashier',
  );
  await kiosk.goto(`/verification/${uuid}`);
  await expect(kiosk.page.getByText('Подойдите к кассе с документом')).toBeVisible();
  await expect(kiosk.page.locator('input[type=file]')).toHaveCount(0);
  await kiosk.screenshot('kiosk');
});

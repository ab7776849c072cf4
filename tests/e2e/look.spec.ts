import { expect, test } from './support/fixtures';

const WHITE_WORDMARK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 400" onload="window.ran = true">
<script>window.ran = true</script><rect x="100" y="150" width="300" height="100" fill="#fff"/></svg>`;

test("a manager's logo and colour reach the window, and a white logo prints black", async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.goto('/office/look');
  const choose = (name: string, mimeType: string, text: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });

  await choose('logo.png', 'image/png', 'Not a picture');
  await expect(page.getByRole('alert')).toContainText('нет картинки');
  await choose('logo.svg', 'image/svg+xml', WHITE_WORDMARK);
  await expect(page.getByRole('button', { name: 'Убрать логотип' })).toBeVisible();
  await page.getByLabel('Название').fill('На Невском');
  await page.getByLabel('Цвет', { exact: true }).fill('0A7D55');
  await page.getByRole('button', { name: 'Сохранить' }).click();

  await expect(page).toHaveTitle('Оформление и сайт · На Невском');
  await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 323);
  await expect(page.getByText('Не сохранено')).toBeHidden();
  await page.mouse.move(0, 0);
  await expect(page.getByRole('button', { name: 'Сохранить' })).toHaveCSS(
    'background-color',
    'rgb(10, 125, 85)',
  );
  const onPaper = await page.locator('figure:last-child img').evaluate((picture: HTMLImageElement) => {
    const drawing = new OffscreenCanvas(512, 128).getContext('2d')!;
    drawing.drawImage(picture, 0, 0);
    return [2, 64].map((at) => drawing.getImageData(at, at, 1, 1).data[0]);
  });
  expect(onPaper).toEqual([255, 0]);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  expect(app.pageErrors).toEqual([]);
});

import { t as audit } from '../../renderer/features/audit/texts';
import { t as blocks } from '../../renderer/features/blocks/texts';
import { t as branches } from '../../renderer/features/catalogue/branch-texts';
import { t as currencies } from '../../renderer/features/catalogue/currency-texts';
import { s as chat } from '../../renderer/features/chat/staff-texts';
import { office as loyalty } from '../../renderer/features/loyalty/office-texts';
import { t as people } from '../../renderer/features/people/texts';
import { t as rates } from '../../renderer/features/rates/texts';
import { t as moneyAccounts } from '../../renderer/features/reserves/account-texts';
import { t as bookings } from '../../renderer/features/reserves/booking-texts';
import { t as reserves } from '../../renderer/features/reserves/reserve-texts';
import { common } from '../../renderer/i18n/common';
import type { Scene, Stage } from './scene';

const PAIR = 'USDTTRC20 → SBERRUB';

const scene = (
  name: string,
  path: string,
  arrange?: Scene['arrange'],
  trouble?: Scene['trouble'],
): Scene => ({
  name: `office-${name}`,
  person: 'manager',
  address: `/office${path}`,
  arrange,
  trouble,
});

/** The name is read when the scene is arranged, and so in its language. */
const pressing = (name: string, path: string, button: () => string) =>
  scene(name, path, ({ press }) => press(button()));

const choosing =
  (name: string, text: string) =>
  ({ page }: Stage) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });

const importing = (rows: string) =>
  choosing(
    'rates.csv',
    `From;To;Rate;Margin
${rows}`,
  );

const MONITORING_FILE = `<rates>
<item><from>SBERRUB</from><to>LTC</to><in>7370.74</in><out>1</out><amount>95</amount></item>
<item><from>SBERRUB</from><to>PMUSD</to><in>99</in><out>1</out><amount>1500</amount></item>
<item><from>CASHUSD</from><to>CASHRUB</to><in>1</in><out>91.3</out><city>spb</city></item>
</rates>`;

export function officeScenes(): Scene[] {
  return [
    scene('price-list-guard', '/price-list', async ({ page }) => {
      await page.locator('[name=buy]').first().fill('9');
      await page.keyboard.press('Control+Enter');
      await page.getByRole('dialog').waitFor();
    }),
    scene('price-list-typed', '/price-list', async ({ page }) => {
      await page.locator('[name=buy]').first().fill('92');
      await page.locator('[name=sell]').last().fill('1o1');
    }),
    scene('price-list-row', '/price-list', ({ page }) => page.locator('[name=buy]').last().press('F2')),
    pressing('direction-new', '/directions', () => rates.newDirection),
    scene('direction-feed', '/directions', async ({ page, press }) => {
      await press(rates.editRow(PAIR));
      await page.getByRole('radio', { name: rates.fromFeed }).click();
      await page.getByLabel(rates.feed, { exact: true }).selectOption('binance');
    }),
    scene('direction-guard', '/directions', async ({ page }) => {
      await page.getByLabel(`${rates.marginPercent}, ${PAIR}`).fill('40');
      await page.keyboard.press('Enter');
    }),
    scene('directions-empty', '/directions?state=paused'),
    pressing('feed-new', '/feeds', () => rates.newFeed),
    scene('sheet-preview', '/rate-sheet', importing('BTC;SBERRUB;6 000 000;2,5\r\nETH;SBERRUB;29600;')),
    scene(
      'sheet-prices',
      '/rate-sheet',
      choosing('prices.csv', 'Currency;Buy;Sell\r\nUSD;91,60;93,40\r\n100 KZT;17,44;18,10'),
    ),
    scene('sheet-moving-in', '/rate-sheet', choosing('rates.xml', MONITORING_FILE)),
    scene('sheet-refused', '/rate-sheet', importing('BTC;SBERRUB;six;2')),
    scene('hours-week', '/hours', async ({ page }) => {
      await page.getByRole('switch').uncheck();
      await page.getByRole('checkbox').last().uncheck();
    }),
    pressing('currency-new', '/currencies', () => currencies.add),
    pressing('account-new', '/money-accounts?currency=SBERRUB', () => moneyAccounts.add),
    pressing('account-terms', '/money-accounts/1', () => moneyAccounts.terms),
    pressing('reserves-checked', '/reserves', () => reserves.check),
    pressing('reserves-adjust', '/reserves/CASHRUB', () => reserves.adjust),
    pressing('reserves-mark', '/reserves/BTC', () => reserves.lowMark),
    pressing('bookings-restock', '/bookings', () => bookings.kind.restock),
    pressing('branch-new', '/branches', () => branches.addBranch),
    pressing('till-new', '/branches', () => branches.addTill),
    pressing('currency-edit', '/currencies/CASHUSD', () => common.edit),
    pressing('bookings-fee', '/bookings', () => bookings.kind.payout_fee),
    scene('staff-password', '/staff', ({ page }) =>
      page.getByRole('button', { name: people.setPassword }).first().click(),
    ),
    pressing('staff-new', '/staff', () => people.add),
    pressing('staff-dismiss', '/staff', () => people.dismiss),
    pressing('promocode-edit', '/promocodes', () => loyalty.promocodes.edit('TETHER')),
    pressing('contest-draw', '/contests', () => loyalty.contests.draw),
    pressing('contest-edit', '/contests', () => common.edit),
    pressing('withdrawal-pay', '/withdrawals', () => loyalty.withdrawals.pay),
    pressing('block-new', '/blocks', () => blocks.entries.add),
    pressing('block-list-import', '/blocks', () => blocks.file.title),
    scene('chat-external', '/chat', ({ page }) => page.getByText(chat.kinds.external).first().click()),
    scene('article-new', '/content/news/new'),
    ...['direction.set', 'shift.opened', 'settings.changed', 'promocode.saved'].map((action) =>
      pressing(`audit-${action.split('.')[0]}`, `/audit?action=${action}`, () => audit.details),
    ),
    scene('audit-empty', '/audit?search=nothing'),
    scene('today', '?days=1'),
    scene('loading', '', undefined, { with: /office\//, kind: 'stalls' }),
    scene('failed', '', undefined, { with: /office\//, kind: 'fails' }),
    scene('settings-failed', '/settings', undefined, { with: /office\/settings/, kind: 'fails' }),
  ];
}

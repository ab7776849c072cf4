import { t as app } from '../../renderer/app/texts';
import { t as calculator } from '../../renderer/features/calculator/texts';
import { t as cards } from '../../renderer/features/cards/texts';
import { t as chat } from '../../renderer/features/chat/texts';
import { t as checkout } from '../../renderer/features/checkout/texts';
import { t as payout } from '../../renderer/features/claims/payout-texts';
import { t as claims } from '../../renderer/features/claims/texts';
import { t as firstStart } from '../../renderer/features/first-start/texts';
import { t as kiosk } from '../../renderer/features/kiosk/texts';
import { t as loyalty } from '../../renderer/features/loyalty/texts';
import { t as session } from '../../renderer/features/session/texts';
import { common } from '../../renderer/i18n/common';
import type { Samples } from '../e2e/support/samples';
import { CARD } from '../service/support/claims';
import { directionWith } from '../service/support/directions';
import { png } from '../service/support/documents';
import { photograph } from './camera';
import { pagesOf, type Scene, type Stage } from './scene';

const CHECKOUT = '/claim?from=USDTTRC20&to=SBERRUB&give=1000';

type Details = Omit<Scene, 'name' | 'address' | 'person'> & Partial<Scene>;

function scene(name: string, address: string, details: Details | Scene['arrange'] = {}): Scene {
  return {
    name,
    address,
    person: 'customer',
    ...(typeof details === 'function' ? { arrange: details } : details),
  };
}

const starting = (words: string) => new RegExp(`^${words}`);

function setRate({ office }: Stage, out: string) {
  return office.call('office.setDirection', directionWith({ out }), 'manager');
}

/** A claim leads to its ending only when it ends in sight, and says which it was in the history entry. */
const endingOf =
  (uuid: string, path: string) =>
  ({ page }: Stage) =>
    page.evaluate(
      ([usr, url]) => {
        history.pushState({ usr }, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      },
      [{ uuid }, path] as const,
    );

function exchanging({ claims: placed }: Samples): Scene[] {
  const maintain =
    (maintenance: boolean) =>
    ({ office }: Stage) =>
      office.call('office.changeSettings', { body: { maintenance } }, 'manager');
  return [
    scene('home-typed', '/?from=USDTTRC20&to=SBERRUB&give=48000', { person: 'guest' }),
    scene('home-too-little', '/?from=USDTTRC20&to=SBERRUB&give=5', { person: 'guest' }),
    scene('home-picker', '/', ({ press }) => press(starting(calculator.currencyOn.get))),
    scene('home-maintenance', '/', { arrange: maintain(true), restore: maintain(false) }),
    scene('checkout-mistakes', CHECKOUT, { person: 'guest', arrange: ({ press }) => press(checkout.place) }),
    scene('checkout-moved', CHECKOUT, {
      arrange: async (stage) => {
        await setRate(stage, '92');
        await stage.page.getByText(checkout.moved).waitFor();
      },
      restore: (stage) => setRate(stage, '92.5'),
    }),
    scene('checkout-promocode', CHECKOUT, {
      arrange: async ({ page, press }) => {
        await press(loyalty.promocodes.have);
        await page.getByLabel(loyalty.promocodes.code).fill('WELCOME');
        await press(loyalty.promocodes.apply);
      },
      restore: ({ press }) => press(loyalty.promocodes.remove),
    }),
    scene('claim-not-owned', `/claim/${placed.awaiting_payment}`, { person: 'guest' }),
    scene('ending-completed', '/faq', endingOf(placed.completed, '/claim/success')),
    scene('ending-cancelled', '/faq', endingOf(placed.cancelled, '/claim/fail')),
    scene('verification-refused-file', `/verification/${placed.verification}`, {
      only: ['desktop', 'phone'],
      arrange: async ({ page }) => {
        await page.locator('input[type=file][multiple]').setInputFiles([
          { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Not a picture') },
          { name: 'passport.png', mimeType: 'image/png', buffer: png },
        ]);
        await page.getByRole('table').waitFor();
      },
    }),
  ];
}

function dialogs({ claims: placed }: Samples): Scene[] {
  const openChat = ({ press }: Stage) => press(starting(chat.chat));
  const closeChat = ({ press }: Stage) => press(common.close);
  return [
    scene('dialog-cancel', `/claim/${placed.awaiting_payment}`, ({ press }) => press(claims.cancel)),
    scene('dialog-correct', `/claim/${placed.awaiting_payment}`, ({ press }) => press(claims.correct)),
    scene('dialog-refund', `/claim/${placed.needs_decision}`, ({ press }) => press(claims.refund)),
    scene('dialog-add-card', '/account/cards', ({ press }) => press(common.add)),
    scene('dialog-rename-card', '/account/cards', ({ press }) => press(starting(cards.rename('')))),
    scene('dialog-remove-card', '/account/cards', ({ press }) => press(starting(cards.remove('')))),
    scene('dialog-withdraw', '/account/referrer', ({ press }) => press(loyalty.referrals.withdraw)),
    scene('dialog-booking', '/cash', async ({ page }) => {
      await page.getByRole('table').getByRole('button').nth(1).click();
      await page.getByLabel(common.amount).fill('500');
    }),
    scene('dialog-server', '/start', {
      only: 'desktop',
      arrange: ({ press }) => press(starting(firstStart.choice.server.title)),
    }),
    scene('account-menu', '/faq', {
      arrange: ({ press }) => press(starting(session.account)),
      restore: ({ page }) => page.keyboard.press('Escape'),
    }),
    scene('phone-menu', '/faq', { only: 'phone', arrange: ({ press }) => press(app.tab.menu) }),
    scene('chat-empty', '/', { person: 'guest', arrange: openChat, restore: closeChat }),
    scene('chat-conversation', `/claim/${placed.paid_reported}`, {
      arrange: async (stage) => {
        const { office } = stage;
        await office.call(
          'chat.sendAboutClaim',
          { params: { uuid: placed.paid_reported }, body: { text: 'Has my transfer arrived?' } },
          'customer',
        );
        await openChat(stage);
      },
      restore: closeChat,
    }),
  ];
}

function states({ claims: placed }: Samples): Scene[] {
  const reading = [
    ['orders', '/account/orders', /me\/claims/],
    ['claim', `/claim/${placed.received}`, /GET \S+\/claims\//],
    ['checkout', CHECKOUT, /quote/],
    ['referrer', '/account/referrer', /refferal/],
    ['rules', '/rules', /pages/],
  ] as const;
  const offline = {
    arrange: async ({ office, page }: Stage) => {
      await office.stop();
      await page.getByText(app.offline).first().waitFor();
    },
    restore: async ({ office, page }: Stage) => {
      await office.start();
      await page.getByText(app.offlineHint).waitFor({ state: 'detached', timeout: 60_000 });
    },
  };
  return [
    ...reading.flatMap(([name, address, request]) => [
      scene(`loading-${name}`, address, { trouble: { with: request, kind: 'stalls' } }),
      scene(`error-${name}`, address, { trouble: { with: request, kind: 'fails' } }),
    ]),
    // The cashier has never been a customer.
    ...['orders', 'cards', 'referrer'].map((page) =>
      scene(`empty-${page}`, `/account/${page}`, { person: 'cashier' }),
    ),
    scene('empty-faq', '/faq?search=zzz'),
    scene('error-404', '/no-such-page'),
    scene('error-no-rights', '/office'),
    scene('error-login', '/login?status=expired', {
      person: 'guest',
      arrange: async ({ page, press }) => {
        await page.getByLabel(common.email).fill('nobody@example.com');
        await page.getByLabel(common.password, { exact: true }).fill('mistyped');
        await press(common.signIn);
      },
    }),
    scene('offline-orders', '/account/cards', {
      ...offline,
      only: 'desktop',
      arrange: async (stage) => {
        await offline.arrange(stage);
        await stage.page.locator('a[href="/account/orders"]').click();
        await stage.page.getByRole('button', { name: common.retry }).waitFor();
      },
    }),
    scene('offline-kiosk', '/', {
      ...offline,
      only: 'kiosk',
      arrange: async (stage) => {
        await offline.arrange(stage);
        await stage.page.getByText(kiosk.awayHint).waitFor();
      },
    }),
  ];
}

function onKiosk(): Scene[] {
  const leaving = (is: boolean) => (stage: Stage) => stage.app.front('/front-api/kiosk/leaving', is);
  const exit = { only: 'kiosk', arrange: leaving(true), restore: leaving(false) } as const;
  return [
    scene('kiosk-digits', '/', { only: 'kiosk', arrange: ({ page }) => page.locator('[name=give]').click() }),
    scene('kiosk-letters', CHECKOUT, {
      only: 'kiosk',
      arrange: ({ page }) => page.getByLabel(payout.holder).click(),
    }),
    scene('kiosk-ticket', CHECKOUT, {
      only: 'kiosk',
      person: 'guest',
      arrange: async ({ page, press }) => {
        await page.locator('[name=account]').fill(CARD);
        await page.getByLabel(common.email).fill('guest@example.com');
        await press(checkout.place);
        await page.getByText(kiosk.noTicket).waitFor();
      },
    }),
    scene('kiosk-no-pin', '/', exit),
    scene('kiosk-set-pin', '/', { ...exit, person: 'manager' }),
  ];
}

photograph(
  "the customer's screens",
  (samples) => [
    ...pagesOf(samples, 'customer'),
    ...exchanging(samples),
    ...dialogs(samples),
    ...states(samples),
    ...onKiosk(),
  ],
  ['desktop', 'kiosk', 'phone'],
);

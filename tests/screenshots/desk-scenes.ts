import { t as desk } from '../../renderer/features/desk/texts';
import { t as queue } from '../../renderer/features/queue/texts';
import { t as checks } from '../../renderer/features/verification/texts';
import type { Samples } from '../e2e/support/samples';
import { move } from '../e2e/support/screens';
import type { Scene, Stage } from './scene';

type Arrange = Scene['arrange'];

const scene = (name: string, address: string, arrange?: Arrange, more?: Partial<Scene>): Scene => ({
  name: `desk-${name}`,
  person: 'cashier',
  address,
  arrange,
  ...more,
});

/** Digits are typed, and anything else is a key. */
const keys =
  (...strokes: string[]) =>
  async ({ page }: Stage) => {
    for (const stroke of strokes) {
      await (/^\d+$/.test(stroke) ? page.keyboard.insertText(stroke) : page.keyboard.press(stroke));
    }
  };

const asManager = { person: 'manager' } as const;

/** Stops the office while `address` is on the screen, or before going there. */
function offline(name: string, from: string, to?: string): Scene {
  const arrange: Arrange = async ({ office, page }) => {
    await office.stop();
    await page.locator('main > output, main > header + p').waitFor();
    if (to) await move(page, to);
  };
  const restore: Arrange = async ({ office, app }) => {
    await office.start();
    await app.goto('/desk');
    await app.page.getByRole('table').waitFor();
    await app.page.locator('main > output').waitFor({ state: 'hidden' });
  };
  return scene(name, from, arrange, { restore, ...asManager });
}

export function deskScenes({ claims, shift }: Samples): Scene[] {
  const deal = (name: string, ...strokes: string[]) =>
    scene(`deal-${name}`, '/desk/deal', keys('Escape', 'KeyU', ...strokes));
  const claim = (state: keyof typeof claims, action: keyof typeof queue.action, more?: Partial<Scene>) =>
    scene(
      `claim-${action}-${state}`,
      `/desk/claims/${claims[state]}`,
      ({ press }) => press(queue.action[action]),
      more,
    );
  const check = `/desk/verifications/${claims.verification}`;

  return [
    deal('change', '1250', 'Enter', '1300'),
    deal('too-much', '90000'),
    deal('special-rate', '1250', 'F5'),
    deal('id', '12000', 'Enter', 'Enter'),
    deal('visit', 'F3'),
    deal('cash-order', 'F6'),
    deal('reversal', 'F8'),
    deal('receipt', 'F10'),
    deal('printer', 'Alt+KeyP'),
    scene('register-order', '/desk/register', ({ page }) =>
      page.getByRole('row').nth(2).getByRole('button').click(),
    ),
    scene(
      'closing-differs',
      `/desk/shifts/${shift.id}/close`,
      keys('ControlOrMeta+KeyA', '396', 'Control+Enter'),
    ),
    claim('awaiting_payment', 'receive'),
    claim('expired', 'receive'),
    claim('received', 'pay-out'),
    claim('collect_cash', 'pay-out'),
    claim('refund_due', 'refund'),
    claim('needs_decision', 'accept'),
    claim('needs_decision', 'correct-payout'),
    scene('unmatched-record', '/desk/payments?show=unmatched', ({ press }) => press(queue.action.receive)),
    scene('unmatched-attach', '/desk/payments?show=unmatched', ({ press }) => press(queue.unmatched.attach)),
    scene('unpaid-ticked', '/desk/unpaid', ({ page }) => page.getByRole('checkbox').first().check()),
    scene('chat-open', '/desk/chat?id=1'),
    scene('check-approve', check, ({ press }) => press(checks.desk.approve)),
    scene('check-document', check, ({ press }) => press(checks.desk.openNamed('passport.pdf'))),
    scene('queue-all', '/desk?status=all'),
    scene('queue-empty', '/desk?search=nobody'),
    scene('checks-empty', '/desk/verifications?state=approved'),
    scene('queue-loading', '/desk', undefined, { trouble: { with: /desk\/claims/, kind: 'stalls' } }),
    scene('claim-failed', `/desk/claims/${claims.received}`, undefined, {
      trouble: { with: /desk\/claims\/\w/, kind: 'fails' },
    }),
    scene('opening', '/desk/deal', undefined, asManager),
    scene('opening-gap', '/desk/deal', keys('ControlOrMeta+KeyA', '396', 'Control+Enter'), asManager),
    scene('paper-deal', `/desk/shifts/${shift.id}`, ({ press }) => press(desk.paperDeal), asManager),
    scene('claim-taken', `/desk/claims/${claims.received}`, undefined, asManager),
    claim('completed', 'reverse', asManager),
    offline('queue-offline', '/desk'),
    offline('shifts-offline', '/desk/shifts', '/desk'),
    offline('board-offline', '/board'),
  ];
}

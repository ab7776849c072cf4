import type { Time } from '../../clock';
import { observe, type Observed } from '../../payments/observe';
import { byOwner, place, takePayment } from './claims';
import type { Premises } from './premises';
import { inBoth, type Story } from './story';

/** No sum is round, so none is taken for a newcomer's. None is outgoing, which would soon raise an alarm. */
function strayLines(at: Time): Observed[] {
  return [
    {
      externalId: 'DEMO-LINE-1',
      direction: 'in',
      amount: 1_273_419n,
      at,
      payer: 'Demo customer 7',
      purpose: inBoth('Перевод', 'Transfer'),
    },
    {
      externalId: 'DEMO-LINE-2',
      direction: 'in',
      amount: 14_937n,
      at,
      payer: 'Demo bank',
      purpose: inBoth('Проценты на остаток', 'Interest on the balance'),
    },
  ];
}

/** What the desk finds when the demo opens: two claims to pay out, one to look for, a visit, and lines to explain. */
export async function leaveWaiting(story: Story, { city, sbp: [taking] }: Premises): Promise<void> {
  const [{ cashier }] = city;
  for (const wish of [
    { from: 'USDTTRC20', to: 'SBERRUB', worth: 78_430 },
    { from: 'SBPRUB', to: 'USDTTRC20', worth: 41_783 },
  ]) {
    const claim = await place(story, wish);
    await story.next((tx) => takePayment(tx, claim, cashier));
  }
  await story.next((tx) => observe(tx, taking, strayLines(tx.now), 'api'));
  await place(story, { from: 'CASHUSD', to: 'CASHRUB', worth: 120_000 });
  const reported = await place(story, { from: 'SBPRUB', to: 'ETH', worth: 23_617 });
  await story.next((tx) => byOwner(tx, reported, 'report-paid'));
}

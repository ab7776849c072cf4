import type { Choices } from './choices';
import type { Operation } from './crowd';
import type { Dice } from './dice';
import * as desk from './model/desk';
import type { Office } from './model/office';
import { cashCodes, written } from './model/prices';

const reason = 'Simulated';

export function cashOrder(dice: Dice, office: Office, choose: Choices): Operation {
  const by = choose.staff();
  const currency = dice.pick(cashCodes);
  const amount = choose.amount(currency, 600_000);
  const topUp = (office.tillOf(by)?.cash[currency] ?? 0n) < amount || dice.percent(15);
  return {
    call: 'desk.moveCash',
    by,
    body: {
      kind: topUp ? 'top_up' : 'collection',
      currency,
      amount: written(amount, currency),
      party: reason,
    },
    predict: () => desk.moveCash(office, by, currency, topUp ? amount : -amount),
  };
}

export function transitStep(dice: Dice, office: Office, choose: Choices): Operation {
  const by = choose.staff();
  const transit = dice.pick(office.transits.filter(({ ended }) => !ended || dice.percent(2)));
  if (!transit || dice.percent(25)) {
    const [to, currency] = [dice.pick(office.tills), dice.pick(cashCodes)];
    const amount = choose.amount(currency, 50_000);
    const body = {
      kind: 'transfer',
      inTransit: true,
      toTillId: to.id,
      currency,
      amount: written(amount, currency),
    };
    return {
      call: 'desk.moveCash',
      by,
      body,
      predict: () => desk.sendCash(office, by, to, currency, amount),
    };
  }
  const step = { by, params: { id: transit.id } };
  const answer = (accepts: boolean) => () => desk.answerTransit(office, by, transit, accepts);
  return dice.pick<Operation>([
    { ...step, call: 'desk.acceptTransit', predict: answer(true) },
    { ...step, call: 'desk.declineTransit', body: { reason }, predict: answer(false) },
    { ...step, call: 'desk.recallTransit', predict: () => desk.recallTransit(office, by, transit) },
  ]);
}

import type { Choices } from './choices';
import type { Operation } from './crowd';
import type { Dice } from './dice';
import { shareOut, transfer } from './model/accounts';
import type { Office } from './model/office';
import { written } from './model/prices';

const currency = 'SBERRUB';

/** Beside the demo's own account. The other currencies keep to one each. */
export const extraCards = [
  { account: '4111111111111111', enabled: true, pays: false },
  { account: '5555555555554444', enabled: false, pays: true },
];

/** A manager shares unassigned money out, or moves money from one card to another. */
export function moveBetweenCards(dice: Dice, office: Office, choose: Choices): Operation {
  const cards = office.accounts[currency];
  const [from, to] = [dice.pick(cards.named), dice.pick(cards.named)];
  const by = choose.someone('manager');
  const loose = cards.unassigned.balance;
  if (loose !== 0n && dice.percent(60)) {
    const share = dice.percent(50) ? loose : choose.amount(currency, 1_000_000);
    const body = { shares: [{ accountId: to.id, amount: written(share, currency) }] };
    return {
      call: 'office.shareOut',
      by,
      params: { currency },
      body,
      predict: () => shareOut(cards, to, share),
    };
  }
  const amount = choose.amount(currency, 300_000);
  const sum = { currency, amount: written(amount, currency) };
  const body = { kind: 'transfer', paid: { ...sum, accountId: from.id }, got: { ...sum, accountId: to.id } };
  return { call: 'office.book', by, body, predict: () => transfer(from, to, amount) };
}

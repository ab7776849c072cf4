import type { BookedDeal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import type { LostRequest } from '../../data/lost-requests';
import { isNegative, magnitudeOf } from '../catalogue/amount-sign';
import { documentTitle, printed } from './figures';
import { words } from './slip-texts';

function documentIn({ name, reply }: LostRequest): TillDocument | undefined {
  if (name === 'desk.deal' || name === 'office.paperDeal') return (reply as BookedDeal | undefined)?.receipt;
  return name === 'desk.orderCash' || name === 'desk.reverseDeal' ? (reply as TillDocument) : undefined;
}

/** The receipt or order that a request made, and the cash that must change hands for it. */
export function bookedCash(request: LostRequest): string[] {
  const document = documentIn(request);
  if (!document) return [];
  const cash = document.cash.map(
    ({ amount, asset }) =>
      `${isNegative(amount) ? words.given : words.taken} ${printed(magnitudeOf(amount), asset)}`,
  );
  return [documentTitle(document), ...cash];
}

import type { BookedDeal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import type { LostRequest } from '../../data/lost-requests';
import { isNegative, magnitudeOf } from '../catalogue/amount-sign';
import { printed, receiptTitle } from './figures';
import { words } from './slip-texts';

function documentIn({ name, reply }: LostRequest): TillDocument | undefined {
  if (['desk.deal', 'desk.serveVisit', 'office.paperDeal'].includes(name))
    return (reply as Pick<BookedDeal, 'receipt'> | undefined)?.receipt;
  const isDocument = ['desk.jointDeal', 'desk.orderCash', 'desk.reverseDeal', 'desk.reverseVisit'].includes(
    name,
  );
  return isDocument ? (reply as TillDocument) : undefined;
}

/** The receipt or order that a request made, and the cash that must change hands for it. */
export function bookedCash(request: LostRequest): string[] {
  const document = documentIn(request);
  if (!document) return [];
  const cash = (document.joint ?? document).cash.map(
    ({ amount, asset }) =>
      `${isNegative(amount) ? words.given : words.taken} ${printed(magnitudeOf(amount), asset)}`,
  );
  return [receiptTitle(document), ...cash];
}

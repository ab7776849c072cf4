import type { Handlers } from '../http/handler';
import { readReserves } from '../ledger/reserves';
import { adjustReserve } from './adjust';
import { book, readBookings, reverseBooking } from './bookings';
import { readDeskAccounts, readMoneyAccounts } from './money-accounts';
import { shareOut } from './share-out';
import { readAccountStatement, readStatement } from './statement';
import { readStocks, setLowMark } from './stocks';

export const reserveHandlers = {
  'office.reserves': ({ view }) => readStocks(view),
  'office.statement': ({ view, params, query }) => readStatement(view, params.currency, query),
  'office.setLowMark': ({ service, params, body, user }) =>
    service
      .transact((tx) => setLowMark(tx, params.currency, body.amount, user.id, body.shown))
      .then(() => ({})),
  'office.adjustReserve': async ({ tx, params: { currency }, body, user }) => {
    await adjustReserve(tx, { currency, ...body }, user.id);
    return (
      (await readReserves(tx, user)).find((reserve) => reserve.currency === currency) ?? {
        currency,
        available: '0',
      }
    );
  },

  'office.moneyAccounts': ({ view }) => readMoneyAccounts(view),
  'office.moneyAccountEntries': ({ view, params, query }) => readAccountStatement(view, params.id, query),
  'office.shareOut': ({ tx, params, body, user }) =>
    shareOut(tx, params.currency, body, user.id).then(() => ({})),
  'desk.accounts': ({ view, params }) => readDeskAccounts(view, params.code),

  'office.bookings': ({ view, query }) => readBookings(view, query),
  'office.book': ({ tx, body, user }) => book(tx, body, user.id),
  'office.reverseBooking': ({ tx, params, body, user }) =>
    reverseBooking(tx, params.id, body.reason, user.id),
} satisfies Handlers;

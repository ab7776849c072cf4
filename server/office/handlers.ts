import { catchUp, lapseOverdue } from '../claims/overdue';
import type { Handlers } from '../http/handler';
import { book, readBookings, reverseBooking } from '../ledger/bookings';
import { readStatement } from '../ledger/statement';
import { readStocks, setLowMark } from '../ledger/stocks';
import { readAudit } from './audit-log';
import { branchHandlers } from './branch-handlers';
import { currencyHandlers } from './currency-handlers';
import { foundingHandlers } from './founding';
import { readOverview } from './overview';
import { readWaiting } from './waiting';

export const officeHandlers = {
  ...branchHandlers,
  ...currencyHandlers,
  ...foundingHandlers,

  'office.overview': ({ view, query }) => readOverview(view, query.days),
  'office.waiting': ({ service, view }) => catchUp(service).then(() => readWaiting(view)),
  'office.audit': ({ view, query }) => readAudit(view, query),

  'office.reserves': ({ service, view }) => catchUp(service).then(() => readStocks(view)),
  'office.statement': ({ view, params, query }) => readStatement(view, params.currency, query),
  'office.setLowMark': ({ service, params, body, user }) =>
    service.transact((tx) => setLowMark(tx, params.currency, body.amount, user.id)).then(() => ({})),

  'office.bookings': ({ view, query }) => readBookings(view, query),
  'office.book': ({ tx, body, user }) => lapseOverdue(tx).then(() => book(tx, body, user.id)),
  'office.reverseBooking': ({ tx, params, body, user }) =>
    reverseBooking(tx, params.id, body.reason, user.id),
} satisfies Handlers;

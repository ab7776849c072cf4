import { auditCalls } from './audit-calls';
import { bookingCalls } from './booking-calls';
import { branchCalls } from './branch-calls';
import { currencyCalls } from './currency-calls';
import { foundingCalls } from './founding-calls';
import { overviewCalls } from './overview-calls';
import { reserveCalls } from './reserve-calls';

export const officeCalls = {
  ...auditCalls,
  ...bookingCalls,
  ...branchCalls,
  ...currencyCalls,
  ...foundingCalls,
  ...overviewCalls,
  ...reserveCalls,
};

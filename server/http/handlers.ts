import { tokenHandlers } from '../accounts/token-handlers';
import { chatHandlers } from '../chat/customer-handlers';
import { inboxHandlers } from '../chat/inbox-handlers';
import { claimHandlers } from '../claims/handlers';
import { staffClaimHandlers } from '../claims/staff-handlers';
import { newsHandlers } from '../content/news';
import { pageHandlers } from '../content/pages';
import { deskHandlers } from '../desk/handlers';
import { ledgerHandlers } from '../ledger/handlers';
import { liveHandlers } from '../live/handlers';
import { settingsHandlers } from '../office/settings';
import { calculatorHandlers } from '../rates/calculator-handlers';
import { directionHandlers } from '../rates/directions';
import type { AllHandlers } from './handler';
import { serviceHandlers } from './service-handlers';

/** A call of the table with no handler here does not compile. */
export const handlers: AllHandlers = {
  ...calculatorHandlers,
  ...chatHandlers,
  ...claimHandlers,
  ...deskHandlers,
  ...directionHandlers,
  ...inboxHandlers,
  ...ledgerHandlers,
  ...liveHandlers,
  ...newsHandlers,
  ...pageHandlers,
  ...serviceHandlers,
  ...settingsHandlers,
  ...staffClaimHandlers,
  ...tokenHandlers,
};

import { loginHandlers } from '../accounts/login-handlers';
import { passwordHandlers } from '../accounts/password-handlers';
import { signUpHandlers } from '../accounts/sign-up-handlers';
import { tokenHandlers } from '../accounts/token-handlers';
import { backupHandlers } from '../backups/handlers';
import { cardHandlers } from '../cards/handlers';
import { chatHandlers } from '../chat/customer-handlers';
import { inboxHandlers } from '../chat/inbox-handlers';
import { claimHandlers } from '../claims/handlers';
import { staffClaimHandlers } from '../claims/staff-handlers';
import { newsHandlers } from '../content/news';
import { pageHandlers } from '../content/pages';
import { deskHandlers } from '../desk/handlers';
import { ledgerHandlers } from '../ledger/handlers';
import { liveHandlers } from '../live/handlers';
import { loyaltyHandlers } from '../loyalty/handlers';
import { mailHandlers } from '../mail/handlers';
import { officeHandlers } from '../office/handlers';
import { settingsHandlers } from '../office/settings';
import { orderHandlers } from '../orders/handlers';
import { peopleHandlers } from '../people/handlers';
import { calculatorHandlers } from '../rates/calculator-handlers';
import { rateHandlers } from '../rates/handlers';
import { verificationHandlers } from '../verification/handlers';
import type { AllHandlers } from './handler';
import { serviceHandlers } from './service-handlers';

/** A call of the table with no handler here does not compile. */
export const handlers: AllHandlers = {
  ...backupHandlers,
  ...calculatorHandlers,
  ...cardHandlers,
  ...chatHandlers,
  ...claimHandlers,
  ...deskHandlers,
  ...inboxHandlers,
  ...ledgerHandlers,
  ...liveHandlers,
  ...loyaltyHandlers,
  ...loginHandlers,
  ...mailHandlers,
  ...newsHandlers,
  ...officeHandlers,
  ...orderHandlers,
  ...pageHandlers,
  ...passwordHandlers,
  ...peopleHandlers,
  ...rateHandlers,
  ...serviceHandlers,
  ...settingsHandlers,
  ...signUpHandlers,
  ...staffClaimHandlers,
  ...tokenHandlers,
  ...verificationHandlers,
};

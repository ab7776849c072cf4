import { loginHandlers } from '../accounts/login-handlers';
import { passwordHandlers } from '../accounts/password-handlers';
import { secondFactorHandlers } from '../accounts/second-factor-handlers';
import { signUpHandlers } from '../accounts/sign-up-handlers';
import { tokenHandlers } from '../accounts/token-handlers';
import { archiveHandlers } from '../archive/handlers';
import { auditHandlers } from '../audit/handlers';
import { backupHandlers } from '../backups/handlers';
import { restoreHandlers } from '../backups/restore-handlers';
import { blockHandlers } from '../blocks/handlers';
import { bulletinHandlers } from '../bulletins/handlers';
import { calculatorHandlers } from '../calculator/handlers';
import { cardHandlers } from '../cards/handlers';
import { branchHandlers } from '../catalogue/branch-handlers';
import { currencyHandlers } from '../catalogue/currency-handlers';
import { chatHandlers } from '../chat/customer-handlers';
import { inboxHandlers } from '../chat/inbox-handlers';
import { checkoutHandlers } from '../checkout/handlers';
import { suspectHandlers } from '../claims/block-handlers';
import { claimHandlers } from '../claims/handlers';
import { claimListHandlers } from '../claims/list-handlers';
import { staffClaimHandlers } from '../claims/staff-handlers';
import { unpaidHandlers } from '../claims/unpaid';
import { newsHandlers } from '../content/news';
import { pageHandlers } from '../content/pages';
import { customerHandlers } from '../customers/handlers';
import { customerImportHandlers } from '../customers/import/handlers';
import { demoHandlers } from '../demo/handlers';
import { approvalHandlers } from '../desk/approvals/handlers';
import { cashHandlers } from '../desk/cash-handlers';
import { deskHandlers } from '../desk/handlers';
import { exportHandlers } from '../exports/handlers';
import { foundingHandlers } from '../first-start/handlers';
import { gateHandlers } from '../gate/handlers';
import { healthHandlers } from '../health/handlers';
import type { AllHandlers } from '../http/handler';
import { serviceHandlers } from '../http/service-handlers';
import { lookHandlers } from '../look/handlers';
import { loyaltyHandlers } from '../loyalty/handlers';
import { mailHandlers } from '../mail/handlers';
import { watchHandlers } from '../payments/chains/handlers';
import { paymentHandlers } from '../payments/handlers';
import { reconcileHandlers } from '../payments/reconciling/handlers';
import { statementHandlers } from '../payments/statements/handlers';
import { peopleHandlers } from '../people/handlers';
import { privacyHandlers } from '../privacy/handlers';
import { rateHandlers } from '../rates/handlers';
import { reportHandlers } from '../reports/handlers';
import { reserveHandlers } from '../reserves/handlers';
import { settingsHandlers } from '../settings/handlers';
import { verificationHandlers } from '../verification/handlers';
import { liveHandlers } from './channels';

/** A call of the table with no handler here does not compile. */
export const handlers: AllHandlers = {
  ...auditHandlers,
  ...backupHandlers,
  ...restoreHandlers,
  ...archiveHandlers,
  ...branchHandlers,
  ...bulletinHandlers,
  ...calculatorHandlers,
  ...cardHandlers,
  ...chatHandlers,
  ...checkoutHandlers,
  ...claimHandlers,
  ...claimListHandlers,
  ...currencyHandlers,
  ...demoHandlers,
  ...deskHandlers,
  ...approvalHandlers,
  ...cashHandlers,
  ...exportHandlers,
  ...foundingHandlers,
  ...healthHandlers,
  ...inboxHandlers,
  ...liveHandlers,
  ...loginHandlers,
  ...lookHandlers,
  ...loyaltyHandlers,
  ...mailHandlers,
  ...newsHandlers,
  ...pageHandlers,
  ...passwordHandlers,
  ...paymentHandlers,
  ...peopleHandlers,
  ...privacyHandlers,
  ...customerImportHandlers,
  ...customerHandlers,
  ...rateHandlers,
  ...reportHandlers,
  ...reserveHandlers,
  ...secondFactorHandlers,
  ...serviceHandlers,
  ...settingsHandlers,
  ...signUpHandlers,
  ...staffClaimHandlers,
  ...statementHandlers,
  ...tokenHandlers,
  ...unpaidHandlers,
  ...verificationHandlers,
  ...blockHandlers,
  ...suspectHandlers,
  ...gateHandlers,
  ...watchHandlers,
  ...reconcileHandlers,
};

import type { Migration } from '../migration';
import { office } from './0001-office';
import { ledger } from './0002-ledger';
import { claims } from './0003-claims';
import { accounts } from './0004-accounts';
import { loyalty } from './0005-loyalty';
import { verification } from './0006-verification';
import { content } from './0007-content';
import { chat } from './0008-chat';
import { desk } from './0009-desk';
import { rates } from './0010-rates';
import { backOffice } from './0011-back-office';
import { retriesAndCosts } from './0012-retries-and-costs';
import { oneEmailIndex } from './0013-one-email-index';
import { claimEvents } from './0014-claim-events';
import { referencesAndShares } from './0015-references-and-shares';
import { datedSchedules } from './0016-dated-schedules';
import { transitsAndRestores } from './0017-transits-and-restores';
import { withdrawalMemo } from './0018-withdrawal-memo';
import { marketPrices } from './0019-market-prices';
import { priceList } from './0020-price-list';
import { archiveNotesAndMemos } from './0021-archive-notes-and-memos';
import { claimTerms } from './0022-claim-terms';
import { postedDecimals } from './0023-posted-decimals';
import { refundMemo } from './0024-refund-memo';
import { foundPaid } from './0025-found-paid';
import { staffNames } from './0026-staff-names';
import { moneyAccounts } from './0027-money-accounts';
import { paymentLines } from './0028-payment-lines';
import { vaults } from './0029-vaults';
import { watches } from './0030-watches';
import { bookDays } from './0031-book-days';
import { statements } from './0032-statements';
import { shownCash } from './0033-shown-cash';
import { jointReceipts } from './0034-joint-receipts';
import { printedNames } from './0035-printed-names';
import { hintsOrdersAndKeys } from './0036-hints-orders-and-keys';
import { reconciling } from './0037-reconciling';
import { signIn } from './0038-sign-in';
import { logo } from './0039-logo';
import { customers } from './0040-customers';
import { staffBranches } from './0041-staff-branches';
import { blockLists } from './0042-block-lists';
import { gate } from './0043-gate';
import { privacy } from './0044-privacy';
import { oldLogins } from './0045-old-logins';

/** Run in the order of their names. */
export const migrations: Record<string, Migration> = {
  '0001-office': office,
  '0002-ledger': ledger,
  '0003-claims': claims,
  '0004-accounts': accounts,
  '0005-loyalty': loyalty,
  '0006-verification': verification,
  '0007-content': content,
  '0008-chat': chat,
  '0009-desk': desk,
  '0010-rates': rates,
  '0011-back-office': backOffice,
  '0012-retries-and-costs': retriesAndCosts,
  '0013-one-email-index': oneEmailIndex,
  '0014-claim-events': claimEvents,
  '0015-references-and-shares': referencesAndShares,
  '0016-dated-schedules': datedSchedules,
  '0017-transits-and-restores': transitsAndRestores,
  '0018-withdrawal-memo': withdrawalMemo,
  '0019-market-prices': marketPrices,
  '0020-price-list': priceList,
  '0021-archive-notes-and-memos': archiveNotesAndMemos,
  '0022-claim-terms': claimTerms,
  '0023-posted-decimals': postedDecimals,
  '0024-refund-memo': refundMemo,
  '0025-found-paid': foundPaid,
  '0026-staff-names': staffNames,
  '0027-money-accounts': moneyAccounts,
  '0028-payment-lines': paymentLines,
  '0029-vaults': vaults,
  '0030-watches': watches,
  '0031-book-days': bookDays,
  '0032-statements': statements,
  '0033-shown-cash': shownCash,
  '0034-joint-receipts': jointReceipts,
  '0035-printed-names': printedNames,
  '0036-hints-orders-and-keys': hintsOrdersAndKeys,
  '0037-reconciling': reconciling,
  '0038-sign-in': signIn,
  '0039-logo': logo,
  '0040-customers': customers,
  '0041-staff-branches': staffBranches,
  '0042-block-lists': blockLists,
  '0043-gate': gate,
  '0044-privacy': privacy,
  '0045-old-logins': oldLogins,
};

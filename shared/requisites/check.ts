import { checkCard, checkIban, checkPhone } from './bank';
import { isOnChain, type AccountKind } from './networks';
import { isSecret, secretTyped } from './secrets';
import { withoutSeparators } from './separators';
import { accept, refuse, type Verdict } from './verdict';
import { checkWallet } from './wallet';
import { recipientInLink } from './wallet-link';

const MAX_LENGTH = 200;
/** A wallet's link can carry a whole Lightning invoice. */
const MAX_LINK_LENGTH = 2000;

/**
 * Checks where a payout goes, as a person typed or pasted it. The checksums and phone plans
 * weigh much, so the window imports this only from pages that are loaded on demand.
 */
export function checkRequisite(kind: AccountKind, typed: string): Verdict {
  if (isSecret(typed.slice(0, MAX_LINK_LENGTH), kind === 'text')) return secretTyped;
  const recipient = isOnChain(kind) && typed.length <= MAX_LINK_LENGTH && recipientInLink(kind, typed);
  if (recipient) return recipient.ok ? checkWallet(kind, recipient.account) : recipient;
  if (typed.length > MAX_LENGTH) {
    return refuse('length', `Не больше ${MAX_LENGTH} знаков`, `At most ${MAX_LENGTH} characters`);
  }
  const compact = withoutSeparators(typed);
  if (compact === '') return refuse('empty', 'Укажите реквизиты', 'Enter the account');
  switch (kind) {
    case 'card':
      return checkCard(compact);
    case 'phone':
      return checkPhone(compact);
    case 'iban':
      return checkIban(compact);
    case 'text':
      return accept(typed.trim().replace(/\s+/g, ' '));
    default:
      return checkWallet(kind, typed);
  }
}

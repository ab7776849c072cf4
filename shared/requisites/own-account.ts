import { checkRequisite } from './check';
import { addressesOf } from './derive';
import type { AccountKind } from './networks';
import { withoutSpaces } from './separators';
import { accept, refuse, type Verdict } from './verdict';
import { isWalletKey } from './wallet-key';

const mistyped = refuse(
  'checksum',
  'В ключе ошибка: скопируйте его из кошелька целиком',
  'The key has a mistake: copy the whole of it from the wallet',
);
const otherKey = refuse(
  'format',
  'Нужен ключ xpub, ypub или zpub: тестовая сеть и мультиподпись не поддерживаются',
  'Use an xpub, ypub or zpub: test networks and multisig wallets are not supported',
);

/** Checks an account of the office's own. On Bitcoin it may be a wallet's public key, which nobody can be paid to. */
export function checkOwnAccount(kind: AccountKind, typed: string): Verdict {
  const key = withoutSpaces(typed);
  if (kind !== 'bitcoin' || !/^[a-zA-Z]pub/.test(key)) return checkRequisite(kind, typed);
  if (!/^[xyz]/.test(key)) return otherKey;
  if (!isWalletKey(key)) return mistyped;
  try {
    addressesOf(key);
    return accept(key);
  } catch {
    return mistyped;
  }
}

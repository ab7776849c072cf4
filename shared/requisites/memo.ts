import { utf8ToBytes } from '@noble/hashes/utils.js';
import { memoKindOf, type AccountKind } from './networks';
import { withoutSpaces } from './separators';
import { accept, refuse, type Verdict } from './verdict';

const MAX_TAG = 2 ** 32 - 1;
const MAX_STELLAR_MEMO_BYTES = 28;

/** Checks what goes with a transfer besides the account. It may be empty: a wallet of one's own needs none. */
export function checkMemo(kind: AccountKind | null, typed: string): Verdict {
  const memo = typed.trim();
  if (memo === '') return accept('');
  switch (memoKindOf(kind)) {
    case 'tag': {
      const digits = withoutSpaces(memo);
      if (/^\d+$/.test(digits) && Number(digits) <= MAX_TAG) return accept(String(Number(digits)));
      return refuse('format', `Тег — это число от 0 до ${MAX_TAG}`, `A tag is a number from 0 to ${MAX_TAG}`);
    }
    case 'memo':
      if (utf8ToBytes(memo).length <= MAX_STELLAR_MEMO_BYTES) return accept(memo);
      return refuse(
        'length',
        `В memo не больше ${MAX_STELLAR_MEMO_BYTES} цифр или латинских букв`,
        `A memo has at most ${MAX_STELLAR_MEMO_BYTES} digits or Latin letters`,
      );
    default:
      return accept(memo);
  }
}

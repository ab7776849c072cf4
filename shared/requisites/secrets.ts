import { wordlist } from '@scure/bip39/wordlists/english.js';
import { refuse } from './verdict';

const SHORTEST_PHRASE = 12;
const seedWords = new Set(wordlist);

const EXTENDED_KEY = /[xyztuv]prv[1-9A-HJ-NP-Za-km-z]{100}/i;
/** The format in which wallets export one Bitcoin key. */
const WIF = /^(5[HJK]\w{49}|[KL]\w{51})$/;
const HEX_KEY = /^(0x)?[\da-f]{64}$/i;

/** It never repeats what was typed. */
export const secretTyped = refuse(
  'secret',
  'Похоже на закрытый ключ или секретную фразу. Никому их не показывайте: с ними можно забрать все деньги. Нужен адрес кошелька',
  "This looks like a private key or a seed phrase. Show it to nobody: it can spend all the money. Use the wallet's address",
);

/** Numbered, in capitals or with a word or two mistyped, it is a seed phrase still. */
function isSeedPhrase(typed: string): boolean {
  const words = typed.toLowerCase().match(/[a-z]+/g) ?? [];
  const known = words.filter((word) => seedWords.has(word)).length;
  return words.length >= SHORTEST_PHRASE && known >= words.length * 0.8;
}

/** Whether it can spend money. Free text may be 64 hex digits: some networks spell their addresses so. */
export function isSecret(typed: string, isFreeText: boolean): boolean {
  const text = typed.trim();
  return (
    EXTENDED_KEY.test(text) || WIF.test(text) || isSeedPhrase(text) || (!isFreeText && HEX_KEY.test(text))
  );
}

import { email } from '#shared/api/fields';
import type { BlockKind } from '#shared/blocks/schemas';
import type { Localized } from '#shared/i18n/language';
import { normalDocument } from '#shared/identity/documents';
import { nameWords } from '#shared/identity/name-words';
import { checkRequisite } from '#shared/requisites/check';
import { addressingOf, networkNames, networks, type AccountKind } from '#shared/requisites/networks';
import { withoutSeparators } from '#shared/requisites/separators';
import type { Listable } from './terms';

const MAX_LENGTH = 254;
/** A shorter number is sure to be somebody else's too. */
const LEAST_DOCUMENT_LENGTH = 5;
const WALLET = /^[\w:-]{25,120}$/;
/** Solana's addresses begin with anything, so it is tried last. */
const NETWORKS_IN_TURN = networkNames.toSorted(
  (a, b) => Number(networks[a].starts.length === 0) - Number(networks[b].starts.length === 0),
);

export type Reading = Listable | { why: Localized };

function asAccount(kind: AccountKind, typed: string): Reading {
  const checked = checkRequisite(kind, typed);
  return checked.ok
    ? { kind: addressingOf(kind).requisite ?? 'text', value: checked.account }
    : { why: checked.message };
}

function asWallet(typed: string): Listable | undefined {
  const start = typed.toLowerCase();
  for (const network of NETWORKS_IN_TURN) {
    const { starts } = networks[network];
    if (starts.length > 0 && !starts.some((one) => start.startsWith(one.toLowerCase()))) continue;
    const reading = asAccount(network, typed);
    if ('kind' in reading) return reading;
  }
  return undefined;
}

/** Spelled as a claim would store it; a mistyped entry would stop nobody. */
export function canonical(kind: BlockKind, typed: string): Reading {
  const value = typed.trim().replaceAll(/\s+/g, ' ');
  if (value.length > MAX_LENGTH)
    return { why: { ru: `Не больше ${MAX_LENGTH} знаков`, en: `At most ${MAX_LENGTH} characters` } };
  switch (kind) {
    case 'email': {
      const address = email.safeParse(value);
      return address.success
        ? { kind, value: address.data }
        : { why: { ru: 'Нужен адрес вида name@example.com', en: 'Use an address such as name@example.com' } };
    }
    case 'name':
      return nameWords(value).some((word) => word.length > 1)
        ? { kind, value }
        : { why: { ru: 'Нужны фамилия и имя', en: 'Give a surname and a first name' } };
    case 'document':
      return normalDocument(value).length >= LEAST_DOCUMENT_LENGTH && /\d/.test(value)
        ? { kind, value }
        : { why: { ru: 'Нужен полный номер документа', en: "Give the document's whole number" } };
    case 'text': {
      // Any other account may be a wallet on a network that has no kind of its own here.
      const wallet = asWallet(value);
      return wallet ? { kind, value: wallet.value } : asAccount(kind, value);
    }
    default:
      return asAccount(kind, value);
  }
}

/** An e-mail address, a card, a phone, an IBAN or a wallet, told by its looks. Undefined if it looks like none. */
export function recognised(text: string): Reading | undefined {
  if (text.includes('@')) return canonical('email', text);
  const compact = withoutSeparators(text);
  if (/^\d{20}$/.test(compact)) return { kind: 'text', value: compact };
  if (/^\d{13,19}$/.test(compact)) return asAccount('card', text);
  if (/^(?:\+\d{7,15}|[78]\d{10})$/.test(compact)) return asAccount('phone', text);
  const iban = /^[a-z]{2}\d{2}[a-z\d]{11,30}$/i.test(compact) ? asAccount('iban', text) : undefined;
  if ((iban && 'kind' in iban) || !WALLET.test(text)) return iban;
  // A published list has wallets on networks that the office does not know yet.
  return asWallet(text) ?? (/\d/.test(text) ? { kind: 'text', value: text } : undefined);
}

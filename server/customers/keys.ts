import { MIN_DOCUMENT_PART, type IdentifierKind } from '#shared/customers/identifiers';
import { normalDocument } from '#shared/identity/documents';
import { nameWords, normalName } from '#shared/identity/name-words';
import { withoutSeparators } from '#shared/requisites/separators';
import type { OfficeKey, Sealed } from '../sealing/office-key';
import type { IdentifierRow } from './tables';

// Keys and terms are stored, so a change of their spelling needs an upgrade step that works them out again.

const MAX_DOCUMENT_PART = 12;
const ENDING_LENGTH = 4;

function compactAccount(account: string): string {
  return withoutSeparators(account).toLowerCase();
}

/** The last ten digits, so that +7 912…, 8 912… and 912… are one number. */
function compactPhone(phone: string): string {
  return phone.replaceAll(/\D/g, '').slice(-10);
}

const spellings: Record<IdentifierKind, (value: string) => string> = {
  name: normalName,
  email: (email) => email.trim().toLowerCase(),
  document: normalDocument,
  phone: compactPhone,
  account: compactAccount,
};

function isSecret(kind: IdentifierKind): boolean {
  return kind !== 'name' && kind !== 'email';
}

/** Empty for a value with nothing in it to know anyone by, such as a dash. */
export function keyOf(key: OfficeKey, kind: IdentifierKind, value: string): string {
  const spelled = spellings[kind](value);
  return spelled && isSecret(kind) ? key.digest(`customer ${kind}`, spelled) : spelled;
}

export function storedValue(key: OfficeKey, kind: IdentifierKind, value: string): string {
  return isSecret(kind) ? key.seal(value) : value;
}

export function valueOf(key: OfficeKey, { kind, value }: Pick<IdentifierRow, 'kind' | 'value'>): string {
  return isSecret(kind) ? key.unseal(value as Sealed) : value;
}

/** A payout by SBP goes to a phone number. */
export function kindOfAccount(account: string): 'phone' | 'account' {
  return /^\+\d+$/.test(account) ? 'phone' : 'account';
}

export const term = {
  name: (word: string): string => `n:${word}`,
  note: (word: string): string => `w:${word}`,
  document: (key: OfficeKey, part: string): string => `d:${key.digest('document part', part)}`,
  ending: (key: OfficeKey, ending: string): string => `e:${key.digest('ending', compactAccount(ending))}`,
};

/** Of the whole number, and of the digits after its series. */
function beginningsAndEnds(document: string): string[] {
  const whole = normalDocument(document);
  const last = normalDocument(/\d+(?=\D*$)/.exec(document)?.[0] ?? '');
  const parts = [];
  for (let length = MIN_DOCUMENT_PART; length <= Math.min(whole.length, MAX_DOCUMENT_PART); length += 1) {
    parts.push(whole.slice(0, length), whole.slice(-length));
    if (length < last.length) parts.push(last.slice(0, length));
  }
  return parts;
}

export function termsOf(key: OfficeKey, kind: IdentifierKind, value: string): string[] {
  if (kind === 'email') return [];
  if (kind === 'name') return nameWords(value).map(term.name);
  if (kind === 'document') return beginningsAndEnds(value).map((part) => term.document(key, part));
  return [term.ending(key, spellings[kind](value).slice(-ENDING_LENGTH))];
}

export function termsOfNote(text: string): string[] {
  return (text.match(/\p{L}{3,}/gu) ?? []).flatMap(nameWords).map(term.note);
}

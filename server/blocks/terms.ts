import type { BlockKind } from '#shared/blocks/schemas';
import { normalDocument } from '#shared/identity/documents';
import { normalName } from '#shared/identity/name-words';
import { maskAccount, maskEmail } from '#shared/requisites/mask';
import { withoutSeparators } from '#shared/requisites/separators';
import { mailboxOf } from '../mail/mailbox';
import type { View } from '../office/transact';
import type { Sealed } from '../sealing/office-key';
import type { BlockRow } from './tables';

export type Listable = Pick<BlockRow, 'kind' | 'value'>;

export function addressTerm(value: string): string {
  return (value.includes('@') ? mailboxOf(value) : withoutSeparators(value)).toLowerCase();
}

/** Equal for every spelling of a value. No address has a space in its term, so the three sorts cannot meet. */
export function termOf({ key }: View, { kind, value }: Listable): string {
  if (kind === 'name') return `name ${normalName(value)}`;
  return kind === 'document'
    ? `document ${key.digest('document', normalDocument(value))}`
    : addressTerm(value);
}

/** The `nameWords` that a name's term was made of. */
export function wordsInTerm(term: string): string[] {
  return term.split(' ').slice(1);
}

export function valueOf({ key }: View, { kind, value }: Listable): string {
  return kind === 'document' ? key.unseal(value as Sealed) : value;
}

/** As the audit log and an alert may show it. */
export function masked(kind: BlockKind, value: string): string {
  if (kind === 'name') return value;
  if (kind === 'document') return maskAccount('');
  return kind === 'email' ? maskEmail(value) : maskAccount(value);
}

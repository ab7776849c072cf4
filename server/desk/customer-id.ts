import { may, type Post } from '#shared/accounts/permissions';
import type { RecordedId } from '#shared/desk/schemas';
import type { OfficeKey, Sealed } from '../sealing/office-key';

export function customerIn(
  key: OfficeKey,
  row: {
    customerName: string | null;
    customerDocument: Sealed | null;
  },
): RecordedId | null {
  const { customerName: name, customerDocument: document } = row;
  return name && document ? { name, document: key.unseal(document) } : null;
}

/** The whole number of an ID is only for those who check identities. Others get its end, as on a receipt. */
export function documentFor(reader: Post, document: string): string {
  return may(reader, 'check-identity') ? document : `…${document.slice(-4)}`;
}

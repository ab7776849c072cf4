import type { CustomerId } from '#shared/desk/schemas';
import type { OfficeKey, Sealed } from '../sealing/office-key';

export function customerIn(
  key: OfficeKey,
  row: {
    customerName: string | null;
    customerDocument: Sealed | null;
  },
): CustomerId | null {
  const { customerName: name, customerDocument: document } = row;
  return name && document ? { name, document: key.unseal(document) } : null;
}

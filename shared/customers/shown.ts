import { z } from 'zod';
import { id, line } from '../api/fields';

/** An ID as a cashier records it. */
export const shownCustomer = z.object({
  name: line(200).min(1),
  document: line(100).min(1),
  /** The document's last day. */
  expiresOn: z.iso.date().optional(),
  /** The customer whom the cashier chose. Left out, they are known by the document and the name. */
  id: id.optional(),
});
export type ShownCustomer = z.infer<typeof shownCustomer>;

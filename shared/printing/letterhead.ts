import { z } from 'zod';
import { line, paragraphs } from '../api/fields';

/** What the office says of itself on paper. Any of them may be empty. */
export const letterhead = z.object({
  legalName: line(200),
  taxNumber: line(40),
  receiptHeader: paragraphs(500),
  receiptFooter: paragraphs(500),
});
export type Letterhead = z.infer<typeof letterhead>;

export function letterheadOf({ legalName, taxNumber, receiptHeader, receiptFooter }: Letterhead): Letterhead {
  return { legalName, taxNumber, receiptHeader, receiptFooter };
}

/** An `account` is a card, a bank account or a wallet. */
export const identifierKinds = ['name', 'document', 'email', 'phone', 'account'] as const;
export type IdentifierKind = (typeof identifierKinds)[number];

/**
 * Where the office first learnt one. `counter` is an ID shown for a claim's cash or for unmatched cash. `bearer` is one
 * shown for a claim by somebody who may not be the record's customer.
 */
export const sources = [
  'sign_up',
  'claim',
  'saved_card',
  'deal',
  'counter',
  'bearer',
  'staff',
  'import',
] as const;
export type Source = (typeof sources)[number];

/** A document is found by this many characters of its beginning or end, or more. */
export const MIN_DOCUMENT_PART = 3;

export const MAX_NOTE_LENGTH = 1000;

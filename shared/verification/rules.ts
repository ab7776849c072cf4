/** Why a claim is checked: its own size, the customer's sum over the period, or the block list. */
export const checkCauses = ['amount', 'period', 'blocked'] as const;
export type CheckCause = (typeof checkCauses)[number];

/**
 * Why exchanges are flagged: one customer's add up to a threshold that each stays under, cash took a customer to the
 * period's sum, or a sum that needs an ID went over a counter with none.
 */
export const flagCauses = ['split', 'period', 'unnamed'] as const;
export type FlagCause = (typeof flagCauses)[number];

/** A check waits for documents, waits for staff, or is decided. */
export const checkStates = ['awaiting', 'submitted', 'approved', 'rejected'] as const;
export type CheckState = (typeof checkStates)[number];

export const documentTypes = ['image/jpeg', 'image/png', 'application/pdf'] as const;
export type DocumentType = (typeof documentTypes)[number];

export const MAX_DOCUMENT_MB = 10;
export const MAX_DOCUMENT_BYTES = MAX_DOCUMENT_MB * 1024 * 1024;
export const MAX_DOCUMENTS = 20;

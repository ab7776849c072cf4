/** Apart from its schema, so that the first screen does not load zod. */
export const requisiteKinds = ['card', 'phone', 'iban', 'bitcoin', 'ethereum', 'tron', 'text'] as const;

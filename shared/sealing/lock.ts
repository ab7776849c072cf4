import { z } from 'zod';

/** The keychain's entries go by the key's id, not by the folder, so a data folder can be moved or copied. */
export const KEYCHAIN_SERVICE = 'Obmen office key';

/** Why the embedded office is not open: its key was not found. */
export const officeLock = z.object({
  /** What is printed on the recovery key's paper. Null if none was ever confirmed. */
  recoveryId: z.string().nullable(),
  /** Where the spare key would lie. */
  keyFile: z.string(),
});
export type OfficeLock = z.infer<typeof officeLock>;

import { z } from 'zod';
import { MAX_TYPED_KEY_LENGTH } from '../backups/recovery-key';
import { defineFrontCalls } from '../bridge/front-call';

const officeChoice = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('demo') }),
  z.object({ kind: z.literal('own') }),
  /** `address` is as a person typed it. */
  z.object({ kind: z.literal('server'), address: z.string().max(2000), allowPlainHttp: z.boolean() }),
]);
export type OfficeChoice = z.infer<typeof officeChoice>;

export const firstStartFrontCalls = defineFrontCalls({
  /** Writes the choice to the configuration file and turns to that office. The window then loads afresh. */
  '/front-api/first-start/choose': { input: officeChoice, output: z.void() },
  /** Opens a locked office with its recovery key. Without one, looks for the office's key again. */
  '/front-api/first-start/unlock': {
    input: z.object({ recoveryKey: z.string().max(MAX_TYPED_KEY_LENGTH).optional() }),
    output: z.void(),
  },
  /** Asks for a backup, and puts it in the place of an own office that has no manager yet. The key may be empty. */
  '/front-api/first-start/restore': {
    input: z.object({ recoveryKey: z.string().max(MAX_TYPED_KEY_LENGTH) }),
    output: z.object({ restored: z.boolean() }),
  },
  /** Makes the first manager of the own office. */
  '/front-api/first-start/manager': {
    input: z.object({ email: z.string().max(1000), password: z.string().max(1000) }),
    output: z.void(),
  },
});

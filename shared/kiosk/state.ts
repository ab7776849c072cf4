import { z } from 'zod';

/** `attract` waits for a visitor, `warning` comes before their wipe, and `locked` is what idle staff get instead. */
const kioskStage = z.enum(['attract', 'in_use', 'warning', 'locked']);
export type KioskStage = z.infer<typeof kioskStage>;

export const kioskScreen = z.object({
  stage: kioskStage,
  /** Until the wipe; zero at any stage but `warning`. */
  secondsLeft: z.int(),
  /** Someone has asked to close the app, and is being asked for the PIN. */
  leaving: z.boolean(),
  hasPin: z.boolean(),
});
export type KioskScreen = z.infer<typeof kioskScreen>;

import type { Localized } from '#shared/i18n/language';

/** A poll that brought no rates. `retryAfter` is the feed's own header, if it sent one. */
export class FeedFailure extends Error {
  constructor(
    readonly reason: Localized,
    readonly retryAfter: string | null = null,
    /** The system's code for the fault, such as ECONNRESET. It is for the log alone. */
    readonly code?: string,
  ) {
    super(reason.en);
  }
}

export const MAX_WATCHED_CLAIMS = 50;

/** A stream sends a comment this often, so that a silent one is known to be dead. */
export const HEARTBEAT_SECONDS = 15;

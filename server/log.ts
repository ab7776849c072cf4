import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** Database errors carry the offending row in their other properties, and a row may hold a card number. */
function describeError(error: Error & { code?: string }): object {
  return { type: error.name, code: error.code, message: error.message, stack: error.stack };
}

export function createLog(destination: DestinationStream): Log {
  return pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
}

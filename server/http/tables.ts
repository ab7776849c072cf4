import type { Time } from '../clock';

export interface HttpTables {
  /** The first answer to each idempotency key. */
  requests: {
    key: string;
    /** 0 for a guest. */
    userId: number;
    /** Of the call and its input. Null marks a key that was voided before its request arrived. */
    digest: string | null;
    status: number;
    reply: string;
    createdAt: Time;
  };
}

declare module '../db/tables' {
  interface Tables extends HttpTables {}
}

import type { Time } from '../clock';
import type { Sealed } from '../sealing/office-key';

export interface HttpTables {
  /** The first answer to each idempotency key. */
  requests: {
    /** Its keyed digest. */
    key: string;
    /** 0 for a guest. */
    userId: number;
    /** Of the call and its input. Null marks a key that was voided before its request arrived. */
    digest: string | null;
    status: number;
    reply: Sealed;
    createdAt: Time;
  };
}

declare module '../db/tables' {
  interface Tables extends HttpTables {}
}

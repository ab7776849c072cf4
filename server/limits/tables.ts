import type { Time } from '../clock';

export interface LimitTables {
  limits: { key: string; used: number; resetsAt: Time };
}

declare module '../db/tables' {
  interface Tables extends LimitTables {}
}

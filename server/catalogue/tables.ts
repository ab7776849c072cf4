import type { Generated } from 'kysely';

export interface CatalogueTables {
  tills: { id: Generated<number>; branchId: number; name: string };
}

declare module '../db/tables' {
  interface Tables extends CatalogueTables {}
}

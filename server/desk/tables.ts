import type { Generated } from 'kysely';
import type { Time } from '../clock';

export interface DeskTables {
  tills: { id: Generated<number>; branchId: number; name: string };
  shifts: { id: Generated<number>; tillId: number; cashierId: number; openedAt: Time; closedAt: Time | null };
}

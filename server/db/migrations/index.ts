import type { Migration } from '../migration';
import { office } from './0001-office';
import { ledger } from './0002-ledger';
import { claims } from './0003-claims';

/** Run in the order of their names. */
export const migrations: Record<string, Migration> = {
  '0001-office': office,
  '0002-ledger': ledger,
  '0003-claims': claims,
};

import type { Cached } from '../cached';
import type { Clock } from '../clock';
import type { Database } from '../db/database';
import type { Notices } from '../live/notices';
import type { Log } from '../log';
import type { OfficeKey } from '../sealing/office-key';
import type { Installation } from './installation';
import type { KeyPlace } from './keyring';
import type { Office } from './office';
import type { Hooks, Transact, View } from './transact';

export interface ServiceParts extends KeyPlace {
  database: Database;
  /** Where this office keeps its files. */
  folder: string;
  clock: Clock;
  log: Log;
  demo: boolean;
  /** Aborted when the service, which is stopping, will wait no longer for an outside server. */
  cutOff?: AbortSignal;
}

/** The office at work, apart from HTTP. */
export interface Service extends Omit<ServiceParts, 'demo'> {
  installation: Installation;
  transact: Transact;
  notices: Notices;
  office: Cached<Office>;
  hooks: Hooks;
  key: OfficeKey;
}

export async function viewOf({ database, clock, office, hooks, key }: Service): Promise<View> {
  return { db: database.reader, now: clock(), office: await office.get(), hooks, key };
}

import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { dayIn } from '#shared/desk/days';
import { defaultSettings, type Settings } from '#shared/settings/settings';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import type { Notice } from '../live/notices';
import { readFact, writeFact } from './facts';

export type CurrencyRow = Selectable<Tables['currencies']>;
export type BranchRow = Selectable<Tables['branches']>;
export type DepositAccountRow = Selectable<Tables['depositAccounts']>;

/** What nearly every request needs and few change. Whoever changes it sends a `settings` or `catalogue` notice. */
export interface Office {
  revision: string | undefined;
  settings: Settings;
  /** In the order in which customers see them. */
  currencies: ReadonlyMap<string, CurrencyRow>;
  branches: readonly BranchRow[];
  depositAccounts: readonly DepositAccountRow[];
}

export function isFounded({ branches, currencies }: Office): boolean {
  return branches.length > 0 || currencies.size > 0;
}

export function changesOffice({ topic }: Notice): boolean {
  return topic === 'settings' || topic === 'catalogue';
}

const REVISION = 'revision';

export async function readOffice(db: Db): Promise<Office> {
  const revision = await readFact(db, REVISION);
  const stored = await db.selectFrom('settings').selectAll().execute();
  const currencies = await db
    .selectFrom('currencies')
    .selectAll()
    .orderBy('position')
    .orderBy('code')
    .execute();
  const changed = stored.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return {
    revision,
    settings: { ...defaultSettings, ...Object.fromEntries(changed) },
    currencies: new Map(currencies.map((currency) => [currency.code, currency])),
    branches: await db.selectFrom('branches').selectAll().orderBy('id').execute(),
    depositAccounts: await db.selectFrom('depositAccounts').selectAll().orderBy('id').execute(),
  };
}

/** `known`, unless a writer, here or on another instance, has changed the office since. */
export async function currentOffice(db: Db, known: Office | undefined): Promise<Office> {
  return known && known.revision === (await readFact(db, REVISION)) ? known : readOffice(db);
}

export async function reviseOffice(db: Db): Promise<Office> {
  await writeFact(db, REVISION, randomUUID());
  return readOffice(db);
}

/** The office's days are those of its first branch. */
export function officeDay({ branches }: Office, time: Time): string {
  return dayIn(time, branches[0]?.timeZone ?? 'UTC');
}

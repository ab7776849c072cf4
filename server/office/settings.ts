import type { Settings } from '#shared/office/settings';
import type { Tx } from '../db/transact';
import type { Handlers } from '../http/handler';
import { guardingRelief } from '../rates/guards/guards';
import { audit } from './audit';

export async function changeSettings(
  tx: Tx,
  changes: Partial<Settings>,
  actorId: number | null,
): Promise<Settings> {
  for (const [name, setting] of Object.entries(changes)) {
    const value = JSON.stringify(setting);
    await tx.db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((row) => row.column('name').doUpdateSet({ value }))
      .execute();
  }
  await audit(tx, { actorId, action: 'settings.changed', subject: 'settings', details: changes });
  tx.notify({ topic: 'settings', to: ['everyone'] });
  return { ...tx.office.settings, ...changes };
}

export const settingsHandlers = {
  'office.settings': async ({ view }) => view.office.settings,
  'office.changeSettings': ({ service, query, body, user }) =>
    service.transact((tx) =>
      guardingRelief(tx, { ...query, tiers: body.tiers }, () => changeSettings(tx, body, user.id)),
    ),
} satisfies Handlers;

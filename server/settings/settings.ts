import type { Settings } from '#shared/settings/settings';
import { audit } from '../audit/audit';
import { anyRowIn } from '../db/any-row';
import type { Tx } from '../office/transact';
import { marketPriceOf } from '../rates/market/prices';
import { rebaseMarket } from '../rates/market/rebase';
import { conflict } from '../refusal';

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
  await audit(tx, {
    actorId,
    action: 'settings.changed',
    subject: 'settings',
    details: changes,
    before: tx.office.settings,
  });
  tx.notify({ topic: 'settings', to: ['everyone'] });
  if (changes.reserveCaps) tx.notify({ topic: 'reserves', to: ['everyone'] });
  return { ...tx.office.settings, ...changes };
}

/** Claims and totals store values in the base currency, so it stands from the ledger's first entry on. */
export async function changeBaseCurrency(tx: Tx, asset: string, actorId: number): Promise<void> {
  marketPriceOf(tx.office, asset);
  if (await anyRowIn(tx, 'transactions')) {
    throw conflict('money_has_moved', {
      ru: 'Деньги уже двигались, поэтому базовую валюту изменить нельзя',
      en: 'Money has already moved, so the base currency cannot change',
    });
  }
  if (asset !== tx.office.settings.baseCurrency) await rebaseMarket(tx, asset);
  await changeSettings(tx, { baseCurrency: asset }, actorId);
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

import type { Settings } from '#shared/settings/settings';
import { audit } from '../audit/audit';
import { ratioOf } from '../catalogue/edit-currencies';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';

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
  return { ...tx.office.settings, ...changes };
}

/** Claims and totals store values in the base currency, so it stands from the ledger's first entry on. */
export async function changeBaseCurrency(tx: Tx, asset: string, actorId: number): Promise<void> {
  const currencies = [...tx.office.currencies.values()];
  const base = currencies.find((currency) => currency.asset === asset);
  if (!base)
    throw invalid('asset', {
      ru: `У обменника нет валюты ${asset}`,
      en: `The office does not deal in ${asset}`,
    });
  if (await tx.db.selectFrom('transactions').select('id').limit(1).executeTakeFirst()) {
    throw conflict('money_has_moved', {
      ru: 'Деньги уже двигались, поэтому базовую валюту изменить нельзя',
      en: 'Money has already moved, so the base currency cannot change',
    });
  }
  for (const { code, bookRate } of currencies) {
    const rebased = ratioOf(bookRate, base.bookRate);
    await tx.db.updateTable('currencies').set({ bookRate: rebased }).where('code', '=', code).execute();
  }
  await changeSettings(tx, { baseCurrency: asset }, actorId);
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

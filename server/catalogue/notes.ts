import type { Shown } from '#shared/api/fields';
import { toDecimal, trimmed, type Decimal } from '#shared/money/amount';
import type { Notes } from '#shared/rates/schemas';
import { audit } from '../audit/audit';
import type { CurrencyRow } from '../office/office';
import { requireShown } from '../office/shown';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import { amountIn, currencyOf, presentCurrency } from './currencies';

function inOrder(currency: CurrencyRow, typed: Notes): Notes {
  const valuesOf = (part: keyof Notes): Decimal[] =>
    [...new Set(typed[part].map((value) => amountIn(currency, `notes.${part}`, value)))]
      .sort((a, b) => Number(b - a))
      .map((value) => trimmed(toDecimal(value, currency.scale)));
  const rare = valuesOf('rare');
  // One that is named twice is rare.
  return { usual: valuesOf('usual').filter((value) => !rare.includes(value)), rare };
}

/** Null goes back to the notes and coins that the product knows. */
export async function setNotes(
  tx: Tx,
  code: string,
  { notes: typed, shown }: { notes: Notes | null; shown?: Shown },
  actorId: number,
): Promise<void> {
  const currency = currencyOf(tx.office, code);
  if (currency.kind !== 'cash')
    throw invalid('notes', { ru: 'Купюры бывают только у наличных', en: 'Only cash has notes' });
  requireShown(shown, presentCurrency(currency), ['notes']);
  const notes = typed && inOrder(currency, typed);
  await tx.db
    .updateTable('currencies')
    .set({ notes: notes && JSON.stringify(notes) })
    .where('code', '=', code)
    .execute();
  await audit(tx, {
    actorId,
    action: 'currency.notes_set',
    subject: `currency:${code}`,
    details: { usualNotes: notes?.usual.join('; '), rareNotes: notes?.rare.join('; ') },
  });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

import type { Shown } from '#shared/api/fields';
import { currencyInput, MAX_CURRENCIES, type CurrencyInput } from '#shared/catalogue/currency-calls';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { Currency } from '#shared/rates/schemas';
import { accountKindOf } from '#shared/requisites/networks';
import { audit } from '../audit/audit';
import type { Db } from '../db/database';
import type { CurrencyRow } from '../office/office';
import { requireShown } from '../office/shown';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import { amountIn, currencyOf, presentCurrency } from './currencies';

/** The codes of the currencies that stored amounts are counted in. */
export async function currenciesInUse(db: Db): Promise<Set<string>> {
  const rows = await db
    .selectFrom('balances')
    .select('currency')
    .union(db.selectFrom('directions').select('from as currency'))
    .union(db.selectFrom('directions').select('to as currency'))
    .union(db.selectFrom('withdrawals').select('currency'))
    .union(
      db
        .selectFrom('depositAccounts')
        .select('currency')
        .where((eb) =>
          eb.exists(
            eb
              .selectFrom('paymentLines')
              .select('paymentLines.id')
              .whereRef('accountId', '=', 'depositAccounts.id'),
          ),
        ),
    )
    .execute();
  return new Set(rows.map(({ currency }) => currency));
}

/** What the form of a currency does not set. */
type Kept = Pick<CurrencyRow, 'position' | 'notes' | 'archived'>;

function rowOf(tx: Tx, code: string, input: CurrencyInput, { position, notes, archived }: Kept): CurrencyRow {
  const { name, asset, kind, scale } = input;
  const price = input.bookRate ?? tx.office.market.get(asset)?.price;
  if (!price) throw invalid('bookRate', REQUIRED);
  const bookRate = trimmed(price);
  if (asset === tx.office.settings.baseCurrency && bookRate !== '1') {
    throw invalid('bookRate', {
      ru: 'Учётный курс базовой валюты равен 1',
      en: "The base currency's book rate is 1",
    });
  }
  const row = {
    code,
    name,
    nameEn: input.nameEn || name,
    asset,
    kind,
    scale,
    bookRate,
    position,
    notes,
    archived,
  };
  if (kind !== 'cash') return { ...row, step: 1n, requisite: accountKindOf(input) ?? 'text' };
  if (!input.step) throw invalid('step', REQUIRED);
  const cash = { ...row, step: 1n, requisite: null };
  return { ...cash, step: amountIn(cash, 'step', input.step) };
}

function termsOf(row: CurrencyRow): Omit<Currency, 'notes'> & { bookRate: Decimal } {
  const { notes: _notes, ...terms } = presentCurrency(row);
  return { ...terms, bookRate: row.bookRate };
}

async function recordChange(
  tx: Tx,
  row: CurrencyRow,
  actorId: number | null,
  before?: CurrencyRow,
): Promise<void> {
  await audit(tx, {
    actorId,
    action: before ? 'currency.changed' : 'currency.added',
    subject: `currency:${row.code}`,
    details: termsOf(row),
    before: before && { ...termsOf(before), bookRate: trimmed(before.bookRate) },
  });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

export async function addCurrency(
  tx: Tx,
  code: string,
  input: CurrencyInput,
  actorId: number | null,
): Promise<CurrencyRow> {
  const { currencies } = tx.office;
  if (currencies.has(code))
    throw invalid('code', { ru: `Валюта ${code} уже есть`, en: `There is already a currency ${code}` });
  if (currencies.size >= MAX_CURRENCIES) {
    throw conflict('too_many', {
      ru: `Валют не больше ${MAX_CURRENCIES}`,
      en: `At most ${MAX_CURRENCIES} currencies`,
    });
  }
  const position = ([...currencies.values()].at(-1)?.position ?? -1) + 1;
  const row = rowOf(tx, code, input, { position, notes: null, archived: false });
  const { bookRate, ...stored } = row;
  await tx.db.insertInto('currencies').values(stored).execute();
  await tx.hooks.typeMarketPrice(tx, row.asset, bookRate, actorId);
  await recordChange(tx, row, actorId);
  return row;
}

export async function changeCurrency(
  tx: Tx,
  code: string,
  { shown, ...input }: CurrencyInput & { shown?: Shown },
  actorId: number,
): Promise<CurrencyRow> {
  const before = currencyOf(tx.office, code);
  const written = Object.keys(currencyInput.shape).filter((field) => field !== 'bookRate' || input.bookRate);
  requireShown(shown, termsOf(before), written);
  const { requisite, network } = presentCurrency(before);
  const kept = (input.requisite ?? 'text') === requisite ? { network } : {};
  const row = rowOf(
    tx,
    code,
    { ...kept, ...input },
    { ...before, notes: input.asset === before.asset ? before.notes : null },
  );
  const redefined = (['asset', 'kind', 'scale'] as const).find((column) => row[column] !== before[column]);
  if (redefined && (await currenciesInUse(tx.db)).has(code)) {
    throw invalid(redefined, {
      ru: 'В этой валюте уже есть деньги или направления, поэтому это поле изменить нельзя',
      en: 'Money or directions are already counted in this currency, so this cannot change',
    });
  }
  if (redefined) {
    for (const table of ['lowMarks', 'usualLevels'] as const)
      await tx.db.deleteFrom(table).where('currency', '=', code).execute();
    await tx.db
      .updateTable('depositAccounts')
      .set({ dailySum: null, monthlySum: null })
      .where('currency', '=', code)
      .execute();
  }
  if (row.requisite !== before.requisite) {
    // They were checked as accounts of another kind.
    await tx.db.updateTable('depositAccounts').set({ enabled: false }).where('currency', '=', code).execute();
  }
  const { bookRate, ...stored } = row;
  await tx.db.updateTable('currencies').set(stored).where('code', '=', code).execute();
  await tx.hooks.typeMarketPrice(tx, row.asset, bookRate, actorId);
  await recordChange(tx, row, actorId, before);
  return row;
}

export async function removeCurrency(tx: Tx, code: string, actorId: number): Promise<void> {
  currencyOf(tx.office, code);
  if ((await currenciesInUse(tx.db)).has(code)) {
    throw conflict('in_use', {
      ru: 'В этой валюте есть деньги или направления. Чтобы не работать с ней, уберите её в архив.',
      en: 'Money or directions are counted in this currency. To stop dealing in it, archive it.',
    });
  }
  await tx.db.deleteFrom('depositAccounts').where('currency', '=', code).execute();
  await tx.db.deleteFrom('lowMarks').where('currency', '=', code).execute();
  await tx.db.deleteFrom('currencies').where('code', '=', code).execute();
  await audit(tx, { actorId, action: 'currency.removed', subject: `currency:${code}` });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

export async function moveCurrency(tx: Tx, code: string, to: number): Promise<void> {
  const moved = currencyOf(tx.office, code);
  const listed = [...tx.office.currencies.values()].filter((currency) => currency !== moved);
  listed.splice(to, 0, moved);
  for (const [position, currency] of listed.entries()) {
    if (currency.position === position) continue;
    await tx.db.updateTable('currencies').set({ position }).where('code', '=', currency.code).execute();
  }
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
}

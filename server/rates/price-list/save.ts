import type { Localized } from '#shared/i18n/language';
import { pairKey } from '#shared/rates/pair-key';
import { middleOf } from '#shared/rates/price-list';
import type { PriceList, PriceListInput } from '#shared/rates/price-list-calls';
import { audit } from '../../audit/audit';
import { readOffice, type Office } from '../../office/office';
import { changedMeanwhile } from '../../office/shown';
import type { Tx } from '../../office/transact';
import { invalid, Refusal } from '../../refusal';
import { chainWarnings } from '../guards/chains';
import { requireConsent, type Warning } from '../guards/warning';
import { setMarketPrices } from '../market/set-prices';
import type { DirectionRow } from '../prices';
import { baseCashDirections, listDirections, unlistDirections } from './directions';
import { rowWarnings } from './guards';
import { listOf, readPriceList, revisionOf } from './read';
import { pairsOf, pricesIn, rowOf } from './rows';
import type { RowTerms } from './tables';
import { termsOf } from './terms';

interface PlannedRow {
  asset: string;
  terms: RowTerms;
  /** Whether it differs from the stored row. */
  changes: boolean;
  warnings: Warning[];
}

export interface WrittenList {
  /** The transaction with the office as the list leaves it. */
  saved: Tx;
  /** Those of the rows, in which `from` is the asset. A gaining chain is not among them. */
  warnings: Warning[];
}

function twice(asset: string): Localized {
  return { ru: `Валюта ${asset} названа дважды`, en: `${asset} is named twice` };
}

function notInMainList(asset: string): Localized {
  return {
    ru: `Сначала задайте цены ${asset} в общем прайсе`,
    en: `Set the prices of ${asset} in the main list first`,
  };
}

/** Checks every row, and refuses with all their faults at once, as `rows.3.buy`. */
function planRows(
  office: Office,
  { rows, remove = [] }: PriceListInput,
  branchId: number | null,
  standing: ReadonlyMap<string, DirectionRow>,
): PlannedRow[] {
  const fields: Record<string, Localized[]> = {};
  const named = new Set(remove);
  const planned = rows.flatMap((row, index) => {
    const { asset } = row;
    try {
      if (named.has(asset)) throw invalid('asset', twice(asset));
      named.add(asset);
      const terms = termsOf(office, row, branchId);
      // The other branches would have no price to deal a new direction at.
      const opens = pairsOf(office, asset).some((pair) => !standing.has(pairKey(pair)));
      if (branchId !== null && opens && !rowOf(office, asset, null))
        throw invalid('asset', notInMainList(asset));
      const changes = revisionOf(terms) !== revisionOf(rowOf(office, asset, branchId)?.terms);
      return { asset, terms, changes, warnings: changes ? rowWarnings(office, asset, branchId, terms) : [] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const [field, messages] of Object.entries(error.particulars.fields ?? {}))
        fields[`rows.${index}.${field}`] = messages;
      return [];
    }
  });
  const [first] = Object.values(fields).flat();
  if (first) throw new Refusal(400, 'invalid', first, { fields });
  return planned;
}

/** A row that already says what is asked overwrites nothing, so a request whose answer was lost can be sent again. */
async function requireRevisions(
  tx: Tx,
  input: PriceListInput,
  branchId: number | null,
  planned: PlannedRow[],
): Promise<void> {
  const stale = input.rows.some(
    ({ asset, revision }, index) =>
      revision !== undefined &&
      planned[index]?.changes &&
      revision !== revisionOf(rowOf(tx.office, asset, branchId)?.terms),
  );
  if (stale) throw changedMeanwhile(await readPriceList(tx, branchId));
}

async function storeRows(
  tx: Tx,
  branchId: number | null,
  rows: PlannedRow[],
  removed: string[],
): Promise<void> {
  const { db, now } = tx;
  const named = [...rows.map(({ asset }) => asset), ...removed];
  await db
    .deleteFrom('priceRows')
    .where('asset', 'in', named)
    .where('branchId', branchId === null ? 'is' : '=', branchId)
    .execute();
  // The branches' rows go with the main one.
  if (branchId === null && removed.length > 0)
    await db.deleteFrom('priceRows').where('asset', 'in', removed).execute();
  const values = rows.map(({ asset, terms }) => ({
    asset,
    branchId,
    terms: JSON.stringify(terms),
    updatedAt: now,
  }));
  if (values.length > 0) await db.insertInto('priceRows').values(values).execute();
  tx.notify({ topic: 'market', to: ['set-prices', 'read-books'] });
}

async function auditRows(
  tx: Tx,
  branchId: number | null,
  rows: PlannedRow[],
  removed: string[],
  actorId: number | null,
): Promise<void> {
  const where: { branchId?: number } = branchId === null ? {} : { branchId };
  for (const { asset, terms, warnings } of rows) {
    await audit(tx, {
      actorId,
      action: 'price_list.set',
      subject: `asset:${asset}`,
      details: { ...where, ...terms, overruled: warnings.map(({ guard }) => guard) },
      before: pricesIn(tx.office, asset, branchId),
    });
  }
  for (const asset of removed)
    await audit(tx, { actorId, action: 'price_list.removed', subject: `asset:${asset}`, details: where });
}

/** Makes all the writes, and leaves it to the caller to heed the guards: a refusal undoes the transaction. */
export async function writePriceList(
  tx: Tx,
  input: PriceListInput,
  actorId: number | null,
): Promise<WrittenList> {
  const { office } = tx;
  const branchId = listOf(office, input.branchId);
  const standing = await baseCashDirections(tx);
  const planned = planRows(office, input, branchId, standing);
  await requireRevisions(tx, input, branchId, planned);
  const changed = planned.filter(({ changes }) => changes);
  const removed = [...new Set(input.remove)].filter((asset) => rowOf(office, asset, branchId));

  let saved = tx;
  if (changed.length + removed.length > 0) {
    await auditRows(tx, branchId, changed, removed, actorId);
    await storeRows(tx, branchId, changed, removed);
    saved = { ...tx, office: await readOffice(tx.db) };
  }
  if (branchId === null) {
    const middles = [
      ...changed.map(({ asset, terms }) => ({ asset, middle: terms.follow ? null : middleOf(terms) })),
      ...removed.map((asset) => ({ asset, middle: null })),
    ];
    // A middle lies between two prices that the rows' own guards have judged.
    ({ priced: saved } = await setMarketPrices(saved, middles, actorId));
    const closed = removed.flatMap((asset) => pairsOf(office, asset));
    await unlistDirections(
      saved,
      closed.map((pair) => standing.get(pairKey(pair))),
    );
  }
  const assets = planned.map(({ asset }) => ({
    asset,
    isNew: branchId === null && !rowOf(office, asset, null),
  }));
  await listDirections(saved, standing, assets);
  return { saved, warnings: planned.flatMap(({ warnings }) => warnings) };
}

/** Whole or not at all. */
export async function savePriceList(
  tx: Tx,
  input: PriceListInput,
  actorId: number | null,
): Promise<PriceList> {
  const { saved, warnings } = await writePriceList(tx, input, actorId);
  requireConsent([...warnings, ...(await chainWarnings(saved))], input);
  return readPriceList(saved, input.branchId);
}

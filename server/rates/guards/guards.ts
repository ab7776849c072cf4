import Big from 'big.js';
import type { Tier } from '#shared/loyalty/settings';
import { pairKey } from '#shared/rates/pair-key';
import type { Tx, View } from '../../office/transact';
import { byPair, readDirections, type Change } from '../direction-store';
import type { DirectionRow } from '../prices';
import { jumpWarning } from './jump';
import { RoundTrips } from './round-trips';
import { feeWarning, marginWarning } from './terms';
import { requireConsent, type Consent, type Warning } from './warning';

/** The warnings for each change. `standing` must include the opposite of each changed direction. */
export async function warningsFor(
  view: View,
  standing: ReadonlyMap<string, DirectionRow>,
  changes: readonly Change[],
): Promise<Warning[][]> {
  const directions = new Map(standing);
  for (const { after } of changes) directions.set(pairKey(after), after);
  const trips = await RoundTrips.among(view, directions);
  return changes.map((change) =>
    [
      jumpWarning(view, change),
      trips.warningFor(change),
      marginWarning(view, change),
      feeWarning(view, change),
    ].filter((warning) => warning !== null),
  );
}

/**
 * Makes a change to the tiers or the promo codes, and refuses it unconfirmed if it lets a round trip gain
 * at standing rates. `tiers` are as they will be, since a transaction's settings are those of its start.
 */
export async function guardingRelief<T>(
  tx: Tx,
  { tiers = tx.office.settings.tiers, ...consent }: Consent & { tiers?: Tier[] },
  change: () => Promise<T>,
): Promise<T> {
  const before = await tx.hooks.fullestRelief(tx);
  const result = await change();
  const changed = { ...tx, office: { ...tx.office, settings: { ...tx.office.settings, tiers } } };
  if (new Big(await tx.hooks.fullestRelief(changed)).lte(before)) return result;
  const warnings = (await RoundTrips.among(changed, byPair(await readDirections(tx)))).standing();
  requireConsent(warnings, consent);
  return result;
}

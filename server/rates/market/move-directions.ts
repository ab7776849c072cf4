import { createHash } from 'node:crypto';
import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { RateSource } from '#shared/rates/direction-calls';
import type { MovePreview, MoveTerms } from '#shared/rates/market-calls';
import { pairKey } from '#shared/rates/pair-key';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import { audit } from '../../audit/audit';
import type { Tx, View } from '../../office/transact';
import { conflict, type Refusal } from '../../refusal';
import { rehearse, replay, type Writes } from '../../tasks/writes';
import { searchFor } from '../direction-list';
import { byPair, inCatalogueOrder, readDirections, saveDirections } from '../direction-store';
import { auditDirections } from '../directions';
import { gainingChainAmong } from '../guards/chains';
import { pauseOf } from '../pauses';
import { baseRateOf, NO_RELIEF, type DirectionRow } from '../prices';
import { basisOf } from '../sheet/basis';
import { atMarket } from './prices';

const MAX_CHANGES_SHOWN = 100;
const MARGIN_DECIMALS = 2;
const LARGEST_MARGIN = '99.99';

type Move = Record<'before' | 'after', DirectionRow>;

function offerOf(row: DirectionRow): { rate: Rate; margin: Decimal } {
  return { rate: offeredRate(baseRateOf(row), row.margin, NO_RELIEF), margin: row.margin };
}

/** By how many percent `rate` gives more than `usual`. */
function percentOver(rate: Rate, usual: Rate): Big {
  return new Big(rate.out).times(usual.in).times(100).div(new Big(rate.in).times(usual.out)).minus(100);
}

/** Rounded in the office's favour. A rate that beats the market comes down to it. */
function marginFor(offered: Rate, market: Rate): Decimal {
  const margin = percentOver(offered, market).neg().round(MARGIN_DECIMALS, Big.roundUp);
  return margin.lte(0) ? '0' : margin.gt(LARGEST_MARGIN) ? LARGEST_MARGIN : margin.toFixed();
}

function movesAmong(
  { office, now }: View,
  rows: DirectionRow[],
  { search = '', margins, which }: MoveTerms,
): Move[] {
  return inCatalogueOrder(office, rows)
    .filter(searchFor(office, search))
    .filter(
      ({ followsMarket, onPriceList, source }) =>
        !followsMarket && !onPriceList && (which === 'all' || !source),
    )
    .map((before) => {
      const after = atMarket(office, {
        ...before,
        followsMarket: true,
        source: null,
        heldRate: null,
        updatedAt: now,
      });
      const margin = margins === 'fit' ? marginFor(offerOf(before).rate, baseRateOf(after)) : before.margin;
      return { before, after: { ...after, margin } };
    });
}

/** The market prices as people have set them. A feed's are left out, since they move by themselves. */
function pricesSet({ office }: View): (RateSource | Decimal)[] {
  return Array.from(office.market.values(), ({ source, price }) => source ?? price);
}

function digestOf(view: View, moves: Move[], { margins }: MoveTerms): string {
  const terms = moves.map(({ before }) => [
    pairKey(before),
    before.source ?? baseRateOf(before),
    before.margin,
  ]);
  return createHash('sha256')
    .update(JSON.stringify([margins, pricesSet(view), terms]))
    .digest('base64url');
}

export async function previewMoveToMarket(view: View, terms: MoveTerms): Promise<MovePreview> {
  const rows = await readDirections(view);
  const moves = movesAmong(view, rows, terms);
  const changes = moves
    .map((move) => {
      const [before, after] = [offerOf(move.before), offerOf(move.after)];
      return {
        from: move.after.from,
        to: move.after.to,
        before,
        after,
        shift: percentOver(after.rate, before.rate).round(2),
      };
    })
    .sort((one, other) => other.shift.abs().cmp(one.shift.abs()))
    .slice(0, MAX_CHANGES_SHOWN)
    .map(({ shift, ...change }) => ({ ...change, percent: shift.toFixed() }));
  const moved = moves.map(({ after }) => after);
  return {
    count: moves.length,
    changes,
    chain: await gainingChainAmong(view, [...byPair([...rows, ...moved]).values()]),
    paused: moved.filter((row) => row.enabled && pauseOf(row, view.now)).length,
    digest: digestOf(view, moves, terms),
  };
}

/** The moves, ready for the serving thread to write, with what they were worked out from. */
export interface PreparedMove {
  keys: string[];
  writes: Writes;
  basis: string;
}

function outdated(): Refusal {
  return conflict('changed_meanwhile', {
    ru: 'Направления или цены изменились. Посмотрите, что выходит теперь, и подтвердите ещё раз.',
    en: 'The directions or prices have changed. Look at what it comes to now, and confirm again.',
  });
}

async function basisOfMove(view: View, keys: string[]): Promise<string> {
  return JSON.stringify([await basisOf(view, keys), pricesSet(view)]);
}

/** The preview has shown what the guards would say, and its digest is the consent. */
export async function prepareMoveToMarket(
  view: View,
  { digest, actorId, ...terms }: MoveTerms & { digest: string; actorId: number },
): Promise<PreparedMove> {
  const moves = movesAmong(view, await readDirections(view), terms);
  if (digest !== digestOf(view, moves, terms)) throw outdated();
  const writes = await rehearse(view, async (tx) => {
    if (moves.length === 0) return;
    await saveDirections(tx, moves);
    await auditDirections(
      tx,
      moves.map((move) => ({ ...move, warnings: [] })),
      actorId,
    );
    const details = { count: moves.length };
    await audit(tx, { actorId, action: 'directions.moved_to_market', subject: 'directions', details });
  });
  const keys = moves.map(({ after }) => pairKey(after));
  return { keys, writes, basis: await basisOfMove(view, keys) };
}

export async function moveToMarket(tx: Tx, { keys, writes, basis }: PreparedMove): Promise<void> {
  if ((await basisOfMove(tx, keys)) !== basis) throw outdated();
  await replay(tx, writes);
}

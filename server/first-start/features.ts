import type { Feature } from '#shared/first-start/features';
import { working } from '../catalogue/archived';
import { anyRowIn } from '../db/any-row';
import type { View } from '../office/transact';

/** Judged by what the office has. Every table in which work or money can wait counts, so none of it is hidden. */
export async function readFeaturesInUse(view: View): Promise<Record<Feature, boolean>> {
  const { settings, currencies } = view.office;
  const kinds = working(currencies.values()).map(({ kind }) => kind);
  const unmatched = view.db.selectFrom('receipts').select('id').where('state', '=', 'unmatched').limit(1);
  const transfers =
    kinds.some((kind) => kind !== 'cash') ||
    (await anyRowIn(view, 'paymentLines')) ||
    (await unmatched.executeTakeFirst()) !== undefined;
  const isOnline = transfers || settings.publicAddress !== '';
  return {
    cash: kinds.includes('cash') || (await anyRowIn(view, 'shifts')),
    transfers,
    claims: isOnline || settings.openingHours !== null || (await anyRowIn(view, 'claims')),
    site: isOnline || (await anyRowIn(view, 'conversations', 'pages', 'articles')),
    feeds: await anyRowIn(view, 'feeds'),
    checks:
      (settings.checkClaimFrom ?? settings.checkPeriodFrom) !== null ||
      (await anyRowIn(view, 'verifications', 'flags', 'blockFlags')),
    blocks: await anyRowIn(view, 'blocks', 'blockLists'),
    loyalty:
      settings.tiers.length > 0 ||
      Number(settings.referralShare) > 0 ||
      (await anyRowIn(view, 'promocodes', 'contests', 'rewards', 'withdrawals')),
  };
}

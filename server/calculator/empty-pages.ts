import { working } from '../catalogue/archived';
import { contestStatus } from '../loyalty/contests';
import type { View } from '../office/transact';

/** Those that hold nothing but what the manager writes. */
const WRITTEN = ['faq', 'rules', 'aml-kyc', 'partners'] as const;

/** The paths of the customers' pages on which this office has nothing to show. */
export async function emptyPages(view: View): Promise<string[]> {
  const { db, office } = view;
  const pages = await db.selectFrom('pages').select('slug').execute();
  const news = await db.selectFrom('articles').select('id').where('published', '=', true).limit(1).execute();
  const filled = {
    cash: working(office.currencies.values()).some(({ kind }) => kind === 'cash'),
    discounts: office.settings.tiers.length > 0,
    contest: (await contestStatus(view)) !== 'off',
    news: news.length > 0,
    ...Object.fromEntries(WRITTEN.map((slug) => [slug, pages.some((page) => page.slug === slug)])),
  };
  return Object.entries(filled).flatMap(([name, isFilled]) => (isFilled ? [] : `/${name}`));
}

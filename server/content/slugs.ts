import type { ArticleDraft } from '#shared/content/calls';
import { MAX_SLUG_LENGTH } from '#shared/content/rules';
import type { View } from '../office/transact';
import { invalid } from '../refusal';

/** Leaves room for the number that tells two equal titles apart. */
const MAX_STEM_LENGTH = MAX_SLUG_LENGTH - 10;

/** The address that the manager typed, or else a free one made from the title. */
export async function chooseSlug({ db }: View, { slug, title }: ArticleDraft, id = 0): Promise<string> {
  // Its tables are slow to build, and the service starts without them.
  const { default: slugify } = await import('@sindresorhus/slugify');
  const slugOf = (text: string, maxLength: number): string =>
    slugify(text, { decamelize: false }).slice(0, maxLength).replace(/-$/, '');
  const stem = slug
    ? slugOf(slug, MAX_SLUG_LENGTH)
    : slugOf(title.en, MAX_STEM_LENGTH) || slugOf(title.ru, MAX_STEM_LENGTH) || 'news';
  if (!stem) throw invalid('slug', { ru: 'В адресе нужны буквы или цифры', en: 'Use letters or digits' });

  const others = await db
    .selectFrom('articles')
    .select('slug')
    .where('slug', 'like', `${stem}%`)
    .where('id', '!=', id)
    .execute();
  const taken = new Set(others.map((other) => other.slug));
  if (slug && taken.has(stem)) {
    throw invalid('slug', { ru: 'Этот адрес занят другой новостью', en: 'Another article has this address' });
  }
  let free = stem;
  for (let copy = 2; taken.has(free); copy += 1) free = `${stem}-${copy}`;
  return free;
}

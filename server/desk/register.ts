import type { SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';
import type { RegisterFilter } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { DAY_SECONDS, secondsBetween } from '../clock';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { readDocuments } from './documents';
import { fitsSearch } from './register-search';

const MAX_DAYS = 366;

export async function matching(
  view: View,
  { from, to, tillId, search }: RegisterFilter,
): Promise<SelectQueryBuilder<Tables, 'tillDocuments', { id: number }>> {
  if (from > to)
    throw invalid('to', { ru: 'Конец периода раньше начала', en: 'The period ends before it starts' });
  if (secondsBetween(from, to) >= MAX_DAYS * DAY_SECONDS) {
    throw invalid('to', {
      ru: `Период — не больше ${MAX_DAYS} дней`,
      en: `A period is at most ${MAX_DAYS} days`,
    });
  }
  let documents = view.db
    .selectFrom('tillDocuments')
    .select('id')
    .where('tillDocuments.day', '>=', from)
    .where('tillDocuments.day', '<=', to);
  if (tillId) documents = documents.where('tillDocuments.tillId', '=', tillId);
  return search ? documents.where(await fitsSearch(view, documents, search)) : documents;
}

export async function readRegister(
  view: View,
  query: RegisterFilter & PageQuery,
): Promise<Page<TillDocument>> {
  const documents = await matching(view, query);
  const page = await readPage(documents.orderBy('day', 'desc').orderBy('id', 'desc'), query);
  return { ...page, results: await readDocuments(view, page.results) };
}

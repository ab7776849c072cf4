import type { SelectQueryBuilder } from 'kysely';
import { isTied } from '#shared/accounts/branch-ties';
import type { Post } from '#shared/accounts/permissions';
import type { Page, PageQuery } from '#shared/api/fields';
import type { RegisterFilter } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { withinReach } from '../accounts/within-reach';
import { DAY_SECONDS, secondsBetween } from '../clock';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { documentFor } from './customer-id';
import { readDocuments } from './documents';
import { fitsSearch } from './register-search';

const MAX_DAYS = 366;

export type WantedRegister = RegisterFilter & { reader: Post };

export async function matching(
  view: View,
  { from, to, tillId, search, reader }: WantedRegister,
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
  if (isTied(reader)) {
    const tills = view.db.selectFrom('tills').select('tills.id').where(withinReach(reader, 'tills.branchId'));
    documents = documents.where('tillDocuments.tillId', 'in', tills);
  }
  if (tillId) documents = documents.where('tillDocuments.tillId', '=', tillId);
  return search ? documents.where(await fitsSearch(view, documents, search, reader)) : documents;
}

export async function readEntries(
  view: View,
  found: { id: number }[],
  reader: Post,
): Promise<TillDocument[]> {
  const shown = <Holder extends Pick<TillDocument, 'customer'> | null>(holder: Holder): Holder =>
    holder?.customer
      ? {
          ...holder,
          customer: { ...holder.customer, document: documentFor(reader, holder.customer.document) },
        }
      : holder;
  return (await readDocuments(view, found)).map(({ deal, joint, ...document }) => ({
    ...shown(document),
    deal: shown(deal),
    joint: joint && { ...joint, parts: joint.parts.map((part) => ({ ...part, deal: shown(part.deal) })) },
  }));
}

export async function readRegister(
  view: View,
  query: WantedRegister & PageQuery,
): Promise<Page<TillDocument>> {
  const documents = await matching(view, query);
  const page = await readPage(documents.orderBy('day', 'desc').orderBy('id', 'desc'), query);
  return { ...page, results: await readEntries(view, page.results, query.reader) };
}

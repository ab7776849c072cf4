import type { Page, PageQuery } from '#shared/api/fields';
import { countOf, readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { recognised } from './canonical';
import { decide, forgetDecision } from './decisions';
import { addBlock, listsOf, presentEntry, removeBlock } from './entries';
import { readBlockFlags, reviewBlockFlag } from './flags';
import { listChanged, removeList, writeEdition } from './lists';
import { screen } from './screen';
import type { BlockRow } from './tables';
import { valueOf } from './terms';

/** The entries that would meet a customer who gave this, as an address, a name or a document. */
async function entriesMeeting(view: View, text: string, { page, size }: PageQuery): Promise<Page<BlockRow>> {
  const reading = recognised(text);
  const addresses = [text, reading && 'value' in reading ? reading.value : null];
  const matches = await screen(view, [{ role: 'customer', name: text, document: text, addresses }]);
  const entries = [...new Map(matches.map(({ entry }) => [entry.id, entry])).values()];
  return { count: entries.length, results: entries.slice((page - 1) * size, page * size) };
}

export const blockHandlers = {
  'office.blocks': async ({ view, query }) => {
    const { listId, search } = query;
    const all = view.db.selectFrom('blocks').selectAll().orderBy('id', 'desc');
    const { count, results } = await (search
      ? entriesMeeting(view, search, query)
      : readPage(listId ? all.where('listId', '=', listId) : all.where('listId', 'is', null), query));
    const lists = await listsOf(view, results);
    return { count, results: results.map((entry) => presentEntry(view, entry, lists.get(entry.listId))) };
  },
  'office.addBlock': ({ tx, user, body }) => addBlock(tx, body, user.id),
  'office.removeBlock': async ({ service, user, params }) => {
    await service.transact((tx) => removeBlock(tx, params.id, user.id));
    return {};
  },

  'office.blockLists': async ({ view: { db }, query }) => {
    const lists = db
      .selectFrom('blockLists')
      .select(['id', 'name', 'source', 'whole', 'updatedAt'])
      .where('key', 'is not', null)
      .orderBy('source', 'desc')
      .orderBy('id', 'desc');
    const page = await readPage(lists, query);
    const counted = page.results.map(async (list) => ({
      ...list,
      count: await countOf(db.selectFrom('blocks').where('listId', '=', list.id)),
    }));
    return { ...page, results: await Promise.all(counted) };
  },
  'office.previewBlockList': ({ service, query: { name }, file, caller: { language }, watcher }) =>
    service.tasks.run('preview block list', { name, file, language }, watcher),
  'office.importBlockList': async ({ service, user, query, file, caller: { language }, watcher }) => {
    const upload = { name: query.name, file, language };
    const { preview, edition } = await service.tasks.run('prepare block list', upload, watcher);
    const { added, removed, kept, revision } = preview;
    // A repeat whose first answer was lost finds a newer list, and nothing to change in it.
    if (revision !== (query.revision ?? revision) && added + removed > 0) throw listChanged();
    await writeEdition(service, edition, {
      actorId: user.id,
      details: { count: added + kept, added, removed },
    });
    return preview;
  },
  'office.removeBlockList': async ({ service, user, params }) => {
    await removeList(service, params.id, user.id);
    return {};
  },

  'desk.decideMatch': async ({ service, user, body }) => {
    await service.transact((tx) => decide(tx, body, user.id));
    return {};
  },
  'office.releaseMatch': async ({ service, user, body }) => {
    await service.transact((tx) => decide(tx, { ...body, verdict: 'released' }, user.id));
    return {};
  },
  'office.matchDecisions': async ({ view, query }) => {
    const decisions = view.db
      .selectFrom('matchDecisions')
      .innerJoin('blocks', 'blocks.id', 'matchDecisions.blockId')
      .innerJoin('users', 'users.id', 'matchDecisions.actorId')
      .select(['matchDecisions.id', 'verdict', 'seen', 'at', 'kind', 'value', 'users.email as by'])
      .orderBy('matchDecisions.id', 'desc');
    const { count, results } = await readPage(decisions, query);
    return {
      count,
      results: results.map(({ kind, value, ...decision }) => ({
        ...decision,
        listed: valueOf(view, { kind, value }),
      })),
    };
  },
  'office.forgetMatchDecision': async ({ service, user, params }) => {
    await service.transact((tx) => forgetDecision(tx, params.id, user.id));
    return {};
  },

  'office.blockFlags': ({ view, query }) => readBlockFlags(view, query),
  'office.reviewBlockFlag': async ({ service, user, params, body }) => {
    await service.transact((tx) => reviewBlockFlag(tx, params.id, body.reason, user.id));
    return {};
  },
} satisfies Handlers;

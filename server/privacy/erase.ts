import { createHash, randomBytes } from 'node:crypto';
import type { Language } from '#shared/i18n/language';
import type { Erasure } from '#shared/privacy/calls';
import { endLoginsOf } from '../accounts/logins';
import { audit } from '../audit/audit';
import { screen } from '../blocks/screen';
import { tellManagers } from '../bulletins/tell-managers';
import { keepTerms } from '../claims/search';
import { customersAmong, findCustomer, notifyOfCustomer } from '../customers/records';
import { countOf } from '../db/paging';
import { addToEntries } from '../loyalty/contests';
import { viewOf, type Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
import type { Watcher } from '../tasks/tasks';
import { deleteChats, deleteDocuments, deleteSlips } from './deleting';
import { holdingsOf, valuesOf, type Holdings } from './holdings';
import { blankAnswers, type FoundAnswers } from './kept-answers';
import { clearMentions } from './mentions';
import { obstaclesTo, rewardsOwed } from './obstacles';
import { clearPlaces, personalValues } from './places';

async function isBlocked(view: View, held: Holdings): Promise<boolean> {
  const matches = await screen(view, [
    { role: 'payer', addresses: valuesOf(held, 'email', 'phone', 'account') },
    ...valuesOf(held, 'document').map((document) => ({ role: 'payer', document }) as const),
    ...valuesOf(held, 'name').map((name) => ({ role: 'payer', name }) as const),
  ]);
  return matches.some(({ likeness }) => likeness !== 'near');
}

export async function previewErasure(view: View, held: Holdings, language: Language): Promise<Erasure> {
  const { db } = view;
  const { records, recordIds } = held;
  const claims = db.selectFrom('claims').where('number', 'in', held.claims);
  const going = {
    erasedAt:
      records
        .flatMap(({ erasedAt }) => erasedAt ?? [])
        .sort()
        .at(-1) ?? null,
    names: valuesOf(held, 'name'),
    emails: valuesOf(held, 'email'),
    unpaidRewards: (await rewardsOwed(view, held))?.text ?? null,
    counts: {
      records: records.length,
      logins: records.filter(({ userId, erasedAt }) => userId !== null && !erasedAt).length,
      identifiers: held.identifiers.length,
      notes: await countOf(db.selectFrom('customerNotes').where('customerId', 'in', recordIds)),
      claims: await countOf(claims),
      deals: await countOf(db.selectFrom('deals').where('id', 'in', held.deals)),
      files:
        (await countOf(db.selectFrom('documents').where('id', 'in', held.documents))) +
        (await countOf(db.selectFrom('paymentSlips').where('claimNumber', 'in', held.claims))),
      messages: await countOf(db.selectFrom('messages').where('conversationId', 'in', held.chats)),
    },
  };
  return {
    ...going,
    due: records.some(({ erasureDueSince }) => erasureDueSince !== null),
    obstacles: (await obstaclesTo(view, held)).map((cause) => cause[language]),
    guestClaims: await countOf(claims.where('userId', 'is', null).where('email', '!=', '')),
    blocked: await isBlocked(view, held),
    digest: createHash('sha256')
      .update(JSON.stringify([recordIds, going]))
      .digest('base64url'),
  };
}

/** Claims and rewards point at its row, so that stays, under an address that no letter reaches and with no password. */
async function closeAccount(tx: Tx, userId: number): Promise<void> {
  const unguessable = randomBytes(6).toString('hex');
  await endLoginsOf(tx, userId);
  await tx.db
    .updateTable('users')
    .set({ email: `erased-${unguessable}@erased.invalid`, passwordHash: '', activated: false })
    .where('id', '=', userId)
    .execute();
  // Nobody could be paid a later reward. No typed code is in lower case.
  await tx.db
    .updateTable('members')
    .set({ code: `erased-${unguessable}` })
    .where('userId', '=', userId)
    .execute();
  await tx.db.updateTable('members').set({ referrerId: null }).where('referrerId', '=', userId).execute();
}

/** Nobody could be handed the prize. A past draw keeps its entries, since its tickets count them. */
async function leaveContests(tx: Tx, { claims }: Holdings): Promise<void> {
  const { db } = tx;
  const left = await db
    .deleteFrom('contestEntries')
    .where('claimNumber', 'in', claims)
    .where('contestId', 'in', db.selectFrom('contests').select('id').where('drawnAt', 'is', null))
    .returning('contestId')
    .execute();
  for (const { contestId } of left) await addToEntries(tx, contestId, -1);
}

/** They can still be found by their sums. */
async function renewClaimTerms(tx: Tx, { claims }: Holdings): Promise<void> {
  await tx.db.deleteFrom('claimTerms').where('claimNumber', 'in', claims).execute();
  for (const claim of await tx.db.selectFrom('claims').selectAll().where('number', 'in', claims).execute()) {
    await keepTerms(tx, claim);
    tx.notify({ topic: 'claim', key: claim.uuid, to: [`claim:${claim.uuid}`] });
  }
}

async function erase(tx: Tx, held: Holdings, answers: FoundAnswers, actorId: number | null): Promise<void> {
  await blankAnswers(tx, held, answers);
  await clearMentions(tx, held, await personalValues(tx, held));
  await leaveContests(tx, held);
  await clearPlaces(tx, held);
  await renewClaimTerms(tx, held);
  await deleteDocuments(tx, held.documents);
  await deleteSlips(tx, held.claims);
  await deleteChats(tx, held.chats);
  for (const { userId } of held.records) if (userId !== null) await closeAccount(tx, userId);
  await tx.db
    .updateTable('customers')
    .set({ guestEmail: null, broughtTurnover: 0n, erasedAt: tx.now, erasureDueSince: null })
    .where('id', 'in', held.recordIds)
    .execute();

  const customer = await findCustomer(tx, held.recordIds[0] ?? 0);
  await audit(tx, { actorId, action: 'customer.erased', subject: `customer:${customer.id}` });
  notifyOfCustomer(tx, customer);
  tx.notify({ topic: 'queue', to: ['staff'] });
}

interface Request {
  id: number;
  digest: string;
  actorId: number;
}

async function agreedHoldings(view: View, { id, digest }: Request): Promise<Holdings> {
  const held = await holdingsOf(view, (await findCustomer(view, id)).records);
  const obstacles = await obstaclesTo(view, held);
  if (obstacles.length > 0) {
    const all = (language: Language): string => obstacles.map((cause) => cause[language]).join(' ');
    throw conflict('cannot_erase', { ru: all('ru'), en: all('en') });
  }
  if ((await previewErasure(view, held, 'en')).digest === digest) return held;
  throw conflict('preview_outdated', {
    ru: 'Карточка клиента изменилась с тех пор, как была показана. Посмотрите ещё раз.',
    en: "The customer's record has changed since it was shown. Look at it again.",
  });
}

export async function eraseCustomer(service: Service, request: Request, watcher: Watcher): Promise<void> {
  const { id, actorId } = request;
  const { recordIds } = await agreedHoldings(await viewOf(service), request);
  const answers = await service.tasks.run('find kept answers', { recordIds }, watcher);
  await service.transact(async (tx) => {
    await erase(tx, await agreedHoldings(tx, request), answers, actorId);
    await tellManagers(tx, actorId, {
      title: { ru: 'Данные клиента стёрты', en: "A customer's details were erased" },
      text: {
        ru: `Личные данные клиента № ${id} стёрты. Учёт денег не изменился.`,
        en: `The personal details of customer no. ${id} were erased. The money records are unchanged.`,
      },
      path: `/office/customers/${id}`,
    });
  });
  await service.database.emptyLog();
}

/** Erases what a restore has brought back, each customer as soon as the restored books owe them nothing. */
export async function eraseAgain(service: Service): Promise<void> {
  const due = await service.database.reader
    .selectFrom('customers')
    .selectAll()
    .where('erasureDueSince', 'is not', null)
    .execute();
  for (const { records, recordIds } of customersAmong(due)) {
    const ifClear = async (view: View): Promise<Holdings | undefined> => {
      const held = await holdingsOf(view, records);
      return (await obstaclesTo(view, held)).length === 0 ? held : undefined;
    };
    if (!(await ifClear(await viewOf(service)))) continue;
    const answers = await service.tasks.run('find kept answers', { recordIds });
    await service.transact(async (tx) => {
      const held = await ifClear(tx);
      if (held) await erase(tx, held, answers, null);
    });
    await service.database.emptyLog();
  }
}

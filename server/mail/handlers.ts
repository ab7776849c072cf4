import { listedUnder, type OutboxLetter } from '#shared/mail/calls';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { conflict, notFound } from '../refusal';
import { readDemoMailbox } from './demo-mailbox';
import { readMailServer, removeMailServer, setMailServer, withoutPassword } from './mail-server';
import { notifyOfMail } from './outbox';
import type { LetterRow } from './tables';
import { sendTestLetter } from './test-letter';

function listedKind(kind: LetterRow['kind']): OutboxLetter['kind'] {
  const isFiner = (name: string): name is keyof typeof listedUnder => name in listedUnder;
  return isFiner(kind) ? listedUnder[kind] : kind;
}

export const mailHandlers = {
  'mail.status': async ({ view }) => ({ sends: (await readMailServer(view.db, view.key)) !== undefined }),

  'mail.demoMailbox': async ({ service, query }) =>
    service.installation.demo
      ? service.transact((tx) => readDemoMailbox(tx, query))
      : notFound({ ru: 'Этот ящик есть только в демо', en: 'Only the demo has this mailbox' }),

  'office.mailServer': async ({ view }) => {
    const server = await readMailServer(view.db, view.key);
    return { server: server ? withoutPassword(server) : null };
  },

  'office.setMailServer': async ({ service, user, body }) => ({
    server: await service.transact((tx) => setMailServer(tx, body, user.id)),
  }),

  'office.removeMailServer': async ({ service, user }) => {
    await service.transact((tx) => removeMailServer(tx, user.id));
    return { server: null };
  },

  'office.sendTestLetter': async ({ service, caller: { language }, body }) => {
    await sendTestLetter(service, body.to, language);
    return {};
  },

  'office.outbox': async ({ view, query }) => {
    const letters = view.db
      .selectFrom('letters')
      .select(['id', 'kind', 'recipient', 'claimNumber', 'state', 'attempts', 'fault', 'createdAt', 'dueAt'])
      .orderBy('id', 'desc');
    const page = await readPage(query.state ? letters.where('state', '=', query.state) : letters, query);
    const results = page.results.map((row) => ({ ...row, kind: listedKind(row.kind), exactKind: row.kind }));
    return { ...page, results };
  },

  'office.retryLetter': ({ service, params }) =>
    service.transact(async (tx) => {
      const letter = await tx.db
        .selectFrom('letters')
        .select('state')
        .where('id', '=', params.id)
        .executeTakeFirst();
      if (!letter) throw notFound({ ru: 'Такого письма нет', en: 'There is no such letter' });
      if (letter.state === 'sending' || letter.state === 'sent')
        throw conflict('wrong_status', { ru: 'Письмо уже отправлено', en: 'The letter has already gone' });
      await tx.db
        .updateTable('letters')
        .set({ state: 'waiting', dueAt: tx.now })
        .where('id', '=', params.id)
        .execute();
      notifyOfMail(tx);
      return {};
    }),
} satisfies Handlers;

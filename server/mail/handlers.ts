import type { Localized } from '#shared/i18n/language';
import { listedUnder, type OutboxLetter } from '#shared/mail/calls';
import { mailFaults } from '#shared/mail/faults';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import { conflict, notFound, Refusal } from '../refusal';
import { readDemoMailbox } from './demo-mailbox';
import { readMailServer, removeMailServer, setMailServer, withoutPassword } from './mail-server';
import { notifyOfMail } from './outbox';
import { sendBySmtp } from './smtp';
import type { SendFailure } from './smtp-failure';
import type { LetterRow } from './tables';

/** The manager waits for the answer, and the app gives up after 20 s. */
const TEST_TIMEOUT_MS = 18_000;

const testWording = {
  subject: { ru: 'Проверка почты', en: 'Mail test' },
  text: { ru: 'Почта настроена: письма доходят.', en: 'Mail is set up, and letters arrive.' },
} satisfies Record<string, Localized>;

function mailFailed({ fault, words }: SendFailure, password: string): Refusal {
  const said = (password ? words.replaceAll(password, '••••') : words).slice(0, 300);
  const { ru, en } = mailFaults[fault];
  return new Refusal(502, 'mail_failed', { ru: `${ru}. ${said}`, en: `${en}. ${said}` });
}

function listedKind(kind: LetterRow['kind']): OutboxLetter['kind'] {
  const isFiner = (name: string): name is keyof typeof listedUnder => name in listedUnder;
  return isFiner(kind) ? listedUnder[kind] : kind;
}

export const mailHandlers = {
  'mail.status': async ({ view }) => ({ sends: (await readMailServer(view.db)) !== undefined }),

  'mail.demoMailbox': async ({ service, query }) =>
    service.installation.demo
      ? service.transact((tx) => readDemoMailbox(tx, query))
      : notFound({ ru: 'Этот ящик есть только в демо', en: 'Only the demo has this mailbox' }),

  'office.mailServer': async ({ view }) => {
    const server = await readMailServer(view.db);
    return { server: server ? withoutPassword(server) : null };
  },

  'office.setMailServer': async ({ service, user, body }) => ({
    server: await service.transact((tx) => setMailServer(tx, body, user.id)),
  }),

  'office.removeMailServer': async ({ service, user }) => {
    await service.transact((tx) => removeMailServer(tx, user.id));
    return { server: null };
  },

  'office.sendTestLetter': async ({ service, view, caller: { language }, body }) => {
    const server = await readMailServer(view.db);
    if (!server) {
      return conflict('no_mail_server', {
        ru: 'Сначала сохраните почтовый сервер',
        en: 'Save a mail server first',
      });
    }
    await service.transact((tx) => spendLimit(tx, { key: 'test-letter', max: 10, seconds: 60 }));
    const text = { subject: testWording.subject[language], paragraphs: [testWording.text[language]] };
    const failure = await sendBySmtp(server, view.office.settings.name, body.to, text, {
      timeoutMs: TEST_TIMEOUT_MS,
    });
    return failure ? mailFailed(failure, server.password) : {};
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

import type { Language, Localized } from '#shared/i18n/language';
import { mailFaults } from '#shared/mail/faults';
import { spendLimit } from '../limits/limits';
import { noteOutcome, type Routine } from '../office/routine';
import type { Service } from '../office/service';
import { conflict, Refusal } from '../refusal';
import { readStationery } from './layout';
import { readMailServer } from './mail-server';
import { endPauses } from './outbox';
import { sendBySmtp } from './smtp';
import type { SendFailure } from './smtp-failure';

export const TEST_LETTER: Routine = { name: 'test letter' };
/** The manager waits for the answer, and the app gives up after 20 s. */
const TIMEOUT_MS = 18_000;
const MAX_REPLY_LENGTH = 300;

const words = {
  subject: { ru: 'Проверка почты', en: 'Mail test' },
  text: { ru: 'Почта настроена: письма доходят.', en: 'Mail is set up, and letters arrive.' },
  certificate: {
    ru: 'Сертификат сервера просрочен, выдан на другое имя, или система ему не доверяет.',
    en: "The server's certificate has expired, is for another name, or is not trusted by this system.",
  },
  settings: {
    ru: 'Проверьте адрес сервера, порт и вид шифрования.',
    en: "Check the server's address, the port and the kind of encryption.",
  },
} satisfies Record<string, Localized>;

function particularsOf({ reply, cause }: SendFailure, password: string): Localized {
  if (!reply) return /certificate/i.test(cause) ? words.certificate : words.settings;
  const said = (password ? reply.replaceAll(password, '••••') : reply).slice(0, MAX_REPLY_LENGTH);
  return { ru: `Ответ сервера: ${said}`, en: `The server said: ${said}` };
}

/** Sends at once, past the outbox, and throws a refusal that says why if the letter is not taken. */
export async function sendTestLetter(service: Service, to: string, language: Language): Promise<void> {
  const server = await readMailServer(service.database.reader, service.key);
  if (!server) {
    throw conflict('no_mail_server', {
      ru: 'Сначала сохраните почтовый сервер',
      en: 'Save a mail server first',
    });
  }
  await service.transact((tx) => spendLimit(tx, { key: 'test-letter', max: 10, seconds: 60 }));
  const stationery = await readStationery(service);
  const text = { subject: words.subject[language], paragraphs: [words.text[language]] };
  const failure = await sendBySmtp(server, stationery, to, text, {
    timeoutMs: TIMEOUT_MS,
    signal: service.cutOff,
  });
  if (!failure) {
    await noteOutcome(service, TEST_LETTER, null);
    return service.transact(endPauses);
  }

  service.log.warn({ cause: failure.cause }, 'A test letter was not sent');
  const [fault, more] = [mailFaults[failure.fault], particularsOf(failure, server.password)];
  throw new Refusal(502, 'mail_failed', { ru: `${fault.ru}. ${more.ru}`, en: `${fault.en}. ${more.en}` });
}

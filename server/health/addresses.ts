import type { Permission } from '#shared/accounts/permissions';
import type { Language, Localized } from '#shared/i18n/language';
import type { LetterText } from '#shared/mail/calls';
import { mailFaults } from '#shared/mail/faults';
import { readStationery, type Stationery } from '../mail/layout';
import { readMailServer } from '../mail/mail-server';
import { sendBySmtp } from '../mail/smtp';
import type { Service } from '../office/service';
import { staffWhoMay } from '../office/staff';
import { Refusal } from '../refusal';
import type { Medium } from './check';
import { readBot, sendToChat } from './telegram/bot';

export interface Undelivered {
  failure: Localized;
  /** The wait that the other side asked for. */
  retryAfterSeconds?: number;
}

/** Somewhere to send alerts. It holds all that it needs, and so works with the database gone. */
export interface Address {
  key: string;
  medium: Medium;
  /** `write` words the alert in the given languages. Resolves with null once it has been taken. */
  send(write: (languages: Language[]) => LetterText): Promise<Undelivered | null>;
}

export const MAILTO = 'mailto:';

/** Alerts do not wait in the outbox, which is in the database and may itself be the trouble. */
async function managersByMail(
  { database: { reader }, key, cutOff }: Service,
  stationery: Stationery,
  readers: Permission,
): Promise<Address[]> {
  const server = await readMailServer(reader, key);
  if (!server) return [];
  const managers = await staffWhoMay(reader, readers);
  return managers.map(({ email }) => ({
    key: MAILTO + email,
    medium: 'mail',
    async send(write) {
      // Nothing says which language a manager reads.
      const failed = await sendBySmtp(server, stationery, email, write(['ru', 'en']), { signal: cutOff });
      return failed && { failure: mailFaults[failed.fault] };
    },
  }));
}

async function telegramChat(service: Service, officeName: string): Promise<Address[]> {
  const bot = await readBot(service.database.reader, service.key);
  if (!bot?.chat) return [];
  const { chat } = bot;
  const send: Address['send'] = async (write) => {
    try {
      await sendToChat(service, bot, chat, [officeName, ...write([chat.language]).paragraphs].join('\n\n'));
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { failure: error.detail, retryAfterSeconds: error.particulars.retryAfterSeconds };
    }
  };
  return [{ key: `telegram:${chat.id}`, medium: 'telegram', send }];
}

export async function readAddresses(
  service: Service,
  readers: Permission = 'manage-office',
): Promise<Address[]> {
  const stationery = await readStationery(service);
  return [
    ...(await managersByMail(service, stationery, readers)),
    ...(await telegramChat(service, stationery.name)),
  ];
}

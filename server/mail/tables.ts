import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { Language } from '#shared/i18n/language';
import type {
  AccountLetterKind,
  ClaimLetterKind,
  LetterText,
  MailFault,
  MailServer,
  OutboxLetter,
} from '#shared/mail/calls';
import type { Time } from '../clock';
import type { Sealed } from '../sealing/office-key';

export interface MailTables {
  /** At most one row. It is apart from the settings, since those are read back and audited whole. */
  mailServer: MailServer & { password: Sealed };
  /** The outbox. A row says which letter is owed; its text and its code are made when it is sent. */
  letters: {
    id: Generated<number>;
    kind: OutboxLetter['kind'] | AccountLetterKind | ClaimLetterKind;
    recipient: string;
    language: Language;
    claimNumber: number | null;
    /** For `directions_paused`: the overdrawn reserve that stops them, where a feed is not the cause. */
    currency: string | null;
    state: Generated<OutboxLetter['state']>;
    attempts: Generated<number>;
    fault: MailFault | null;
    createdAt: Time;
    /** When a sender may take it. Null once it is sent or given up. */
    dueAt: Time | null;
  };
  /** Empty in a real office. */
  demoMailbox: { letterId: number; content: JSONColumnType<LetterText> };
}

declare module '../db/tables' {
  interface Tables extends MailTables {}
}

export type LetterRow = Selectable<MailTables['letters']>;
/** With its password unsealed. */
export type MailServerRow = MailServer & { password: string };

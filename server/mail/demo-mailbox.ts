import type { PageQuery } from '#shared/api/fields';
import type { CallReply } from '#shared/api/table';
import type { LetterText } from '#shared/mail/calls';
import { readPage } from '../db/paging';
import type { Tx } from '../office/transact';
import type { LetterRow } from './tables';

async function putInMailbox(tx: Tx, letter: LetterRow): Promise<LetterText> {
  const text = await tx.hooks.composeLetter(tx, letter);
  await tx.db
    .insertInto('demoMailbox')
    .values({ letterId: letter.id, content: JSON.stringify(text) })
    .execute();
  return text;
}

/** A letter reaches the demo's mailbox when it is first looked at, and stays as it was then. */
export async function readDemoMailbox(tx: Tx, query: PageQuery): Promise<CallReply<'mail.demoMailbox'>> {
  const letters = tx.db
    .selectFrom('letters')
    .leftJoin('demoMailbox', 'demoMailbox.letterId', 'letters.id')
    .selectAll('letters')
    .select('demoMailbox.content')
    .orderBy('letters.id', 'desc');
  const page = await readPage(letters, query);
  const results = [];
  for (const letter of page.results) {
    const { id, recipient, createdAt, content } = letter;
    results.push({ id, recipient, createdAt, ...(content ?? (await putInMailbox(tx, letter))) });
  }
  return { count: page.count, results };
}

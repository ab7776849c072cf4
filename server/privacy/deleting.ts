import { changeConversation } from '../chat/messages';
import type { Tx } from '../office/transact';
import type { Ids } from './holdings';

export async function deleteDocuments(tx: Tx, ids: Ids | number[]): Promise<void> {
  await tx.db.deleteFrom('documentContents').where('documentId', 'in', ids).execute();
  await tx.db.deleteFrom('documents').where('id', 'in', ids).execute();
  tx.notify({ topic: 'verification', to: ['check-identity'] });
}

export async function deleteSlips({ db }: Tx, claimNumbers: Ids | number[]): Promise<void> {
  await db.updateTable('claims').set({ slipName: null }).where('number', 'in', claimNumbers).execute();
  await db.deleteFrom('paymentSlips').where('claimNumber', 'in', claimNumbers).execute();
}

/** An empty row stays, or SQLite would give its id to the next customer, and a reply from a stale screen with it. */
export async function deleteChats(tx: Tx, ids: Ids | number[]): Promise<void> {
  for (const conversation of await tx.db
    .selectFrom('conversations')
    .selectAll()
    .where('id', 'in', ids)
    .execute()) {
    await tx.db.deleteFrom('messages').where('conversationId', '=', conversation.id).execute();
    await changeConversation(tx, conversation, {
      status: 'closed',
      claimNumber: null,
      ownsClaim: false,
      customerUnread: 0,
      staffUnread: 0,
      lastMessageId: 0,
    });
  }
}

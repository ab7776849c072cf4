import { addConversation, addMessage, markRead } from '../chat/messages';
import type { Tx } from '../office/transact';
import { demoUserId } from './accounts';

/** An answered question, so that the inbox has something to show. No secret has this guest's key. */
export async function seedChat(tx: Tx): Promise<void> {
  const cashierId = await demoUserId(tx, 'cashier');
  const conversation = await addConversation(tx, { userId: null, guestKey: 'sample' });
  const question = await addMessage(tx, conversation, {
    side: 'customer',
    staffId: null,
    claimNumber: null,
    text: 'Это образец диалога. Можно забронировать доллары на вечер?',
  });
  await markRead(tx, { ...conversation, staffUnread: 1 }, 'staff', question.id);
  await addMessage(tx, conversation, {
    side: 'staff',
    staffId: cashierId,
    claimNumber: null,
    text: 'Да, на странице «Наличные». До какого времени мы держим сумму, будет видно в заявке.',
  });
}

import { saveCard } from '../cards/cards';
import type { Tx } from '../office/transact';
import { demoUserId } from './accounts';

export async function seedCards(tx: Tx): Promise<void> {
  const customer = await demoUserId(tx, 'customer');
  await saveCard(tx, customer, { currency: 'SBERRUB', account: '2200000000000053', label: 'Demo' });
}

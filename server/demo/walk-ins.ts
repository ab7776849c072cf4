import { learn } from '../customers/identifiers';
import { addNote } from '../customers/notes';
import { learnFromSignUp } from '../customers/online';
import { findCustomer, recordFor } from '../customers/records';
import { learnId, recordOfWalkIn } from '../customers/walk-ins';
import type { Tx } from '../office/transact';
import { demoUser, demoUserId } from './accounts';

/** The last has the document of ICAO's specimen passport, so that its two lines find her. */
export const regulars = [
  { name: 'Образцов Иван Демович', document: '0000 100001' },
  { name: 'Примерова Анна Демовна', document: '0000 100002' },
  { name: 'Sample John', document: 'XX0100003' },
  { name: 'Eriksson Anna Maria', document: 'L898902C3' },
] as const;

/** In kopecks, from before the demo's office moved in. */
const brought = [210_000_000n, 60_000_000n];
const PHONE = '+70000000077';

/** The demo's own customer, returning walk-ins, and a guest with the phone of the first: a pair to merge. */
export async function seedWalkIns(tx: Tx): Promise<void> {
  await learnFromSignUp(tx, await demoUser(tx, 'customer'));
  const ids = [];
  for (const [index, shown] of regulars.entries()) {
    const id = await recordOfWalkIn(tx, shown);
    await learnId(tx, id, shown, { source: 'import' });
    await tx.db
      .updateTable('customers')
      .set({ broughtTurnover: brought[index] ?? 0n })
      .where('id', '=', id)
      .execute();
    ids.push(id);
  }
  const [regular = 0] = ids;
  const guestEmail = 'obraztsov@example.com';
  const guest = await recordFor(tx, { guestEmail });
  await learn(tx, [
    { customerId: regular, kind: 'phone', value: PHONE, source: 'import' },
    { customerId: guest, kind: 'phone', value: PHONE, source: 'import' },
    { customerId: guest, kind: 'email', value: guestEmail, source: 'import' },
    { customerId: guest, kind: 'name', value: 'Ivan Obraztsov', source: 'import' },
  ]);
  const note = 'Просит крупные купюры · Asks for large notes';
  await addNote(tx, await findCustomer(tx, regular), note, await demoUserId(tx, 'cashier'));
}

import { emailOf } from '../accounts/accounts';
import type { Belonging, Suspect } from '../blocks/offer';
import { kindOfAccount } from '../customers/keys';
import { recordIdsOf } from '../customers/records';
import { recordsWith } from '../customers/sharing';
import type { View } from '../office/transact';
import { idsShownFor } from './counter';
import { subjectOf } from './find';
import { payersOfClaim } from './parties';
import type { ClaimRow } from './tables';

// Anyone can type a stranger's address, card or name into a claim. So each comes with its doubt, if it has one.

async function isOthersToo(view: View, { customerId }: ClaimRow, account: string | null): Promise<boolean> {
  if (account === null) return false;
  const own = customerId === null ? [] : await recordIdsOf(view, customerId);
  return (await recordsWith(view, kindOfAccount(account), account)).some((id) => !own.includes(id));
}

async function addressesOf({ db }: View, { userId, email }: ClaimRow): Promise<Belonging[]> {
  const owner = await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
  const typed: Belonging = { sort: 'email', value: email, doubt: owner ? 'shared' : 'typed' };
  if (userId === null) return [typed];
  const user = await db.selectFrom('users').select('activated').where('id', '=', userId).executeTakeFirst();
  return [
    { sort: 'email', value: await emailOf(db, userId), doubt: user?.activated ? null : 'typed' },
    typed,
  ];
}

async function idsShown(view: View, claim: ClaimRow): Promise<Belonging[]> {
  return (await idsShownFor(view, claim)).flatMap(({ id }): Belonging[] => [
    { sort: 'name', value: id.name, doubt: null },
    { sort: 'document', value: id.document, doubt: null },
  ]);
}

export async function suspectOfClaim(view: View, claim: ClaimRow): Promise<Suspect> {
  const { payoutAccount, payoutHolder, refundAccount, payerName } = claim;
  // Nobody pays to have money sent to a stranger's account, but typing one is free.
  const doubtOf = async (account: string | null): Promise<Belonging['doubt']> => {
    if (await isOthersToo(view, claim, account)) return 'shared';
    return claim.received > 0n ? null : 'typed';
  };
  const payoutDoubt = await doubtOf(payoutAccount);
  const senders = (await payersOfClaim(view, claim)).flatMap(({ name, addresses = [] }): Belonging[] => [
    { sort: 'account', value: addresses[0], doubt: 'sender' },
    { sort: /\d/.test(name ?? '') ? 'account' : 'name', value: name, doubt: 'sender' },
  ]);
  return {
    list: { key: subjectOf(claim), name: String(claim.number), source: 'claim' },
    belongings: [
      ...(await idsShown(view, claim)),
      ...(await addressesOf(view, claim)),
      { sort: 'account', value: payoutAccount, doubt: payoutDoubt },
      { sort: 'name', value: payoutHolder, doubt: payoutDoubt },
      ...senders,
      { sort: 'account', value: refundAccount, doubt: await doubtOf(refundAccount) },
      { sort: 'name', value: payerName, doubt: 'typed' },
    ],
  };
}

import { email } from '#shared/api/fields';
import type { AuditAction } from '#shared/audit/actions';
import { checkRequisite } from '#shared/requisites/check';
import { maskAccount, maskEmail } from '#shared/requisites/mask';
import { networkNames } from '#shared/requisites/networks';
import type { Block, NewBlock } from '#shared/verification/calls';
import { audit } from '../audit/audit';
import { blockKeyOf } from '../blocks/blocks';
import { isStopped } from '../claims/blocked';
import { notifyOfClaim } from '../claims/record';
import { stopIfListed } from '../claims/taking';
import type { Tx } from '../office/transact';
import { invalid, notFound } from '../refusal';

export const BLOCK_COLUMNS = ['id', 'kind', 'value', 'reason', 'createdAt'] as const;

/** Spelled as a claim would store it; a mistyped entry would stop nobody. */
function canonicalValue({ kind, value }: NewBlock): string {
  if (kind === 'email') {
    const address = email.safeParse(value);
    if (address.success) return address.data;
    throw invalid('value', {
      ru: 'Нужен адрес вида name@example.com',
      en: 'Use an address such as name@example.com',
    });
  }
  // Any other account may be a wallet on a network that has no kind of its own here.
  const wallets = kind === 'text' ? networkNames.map((network) => checkRequisite(network, value)) : [];
  const checked = wallets.find(({ ok }) => ok) ?? checkRequisite(kind, value);
  if (!checked.ok) throw invalid('value', checked.message);
  return checked.account;
}

async function recordChange(
  tx: Tx,
  { id, kind, value, reason }: Block,
  action: AuditAction,
  actorId: number,
): Promise<void> {
  const masked = kind === 'email' ? maskEmail(value) : maskAccount(value);
  await audit(tx, { actorId, action, subject: `block:${id}`, details: { value: masked, reason } });
  tx.notify({ topic: 'verification', to: ['staff'] });
}

/** A taken claim is left with its cashier, who may have sent the money already and must be able to record that. */
async function stopPayouts(tx: Tx, actorId: number): Promise<void> {
  const ready = await tx.db
    .selectFrom('claims')
    .selectAll()
    .where('status', 'in', ['received', 'refund_due'])
    .execute();
  for (const claim of ready) {
    if (claim.takenBy === null) await stopIfListed(tx, claim, actorId);
    else if (await isStopped(tx, claim)) notifyOfClaim(tx, claim);
  }
}

export async function addBlock(tx: Tx, entry: NewBlock, actorId: number): Promise<Block> {
  const value = canonicalValue(entry);
  const block = await tx.db
    .insertInto('blocks')
    .values({ ...entry, value, key: blockKeyOf(value), createdAt: tx.now })
    .onConflict((row) => row.column('key').doNothing())
    .returning(BLOCK_COLUMNS)
    .executeTakeFirst();
  if (!block) throw invalid('value', { ru: 'Это уже есть в списке', en: 'This is on the list already' });
  await recordChange(tx, block, 'block.added', actorId);
  await stopPayouts(tx, actorId);
  return block;
}

export async function removeBlock(tx: Tx, id: number, actorId: number): Promise<void> {
  const block = await tx.db
    .deleteFrom('blocks')
    .where('id', '=', id)
    .returning(BLOCK_COLUMNS)
    .executeTakeFirst();
  if (!block) throw notFound({ ru: 'Такой записи нет', en: 'There is no such entry' });
  await recordChange(tx, block, 'block.removed', actorId);
}

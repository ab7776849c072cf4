import Big from 'big.js';
import type { Page, PageQuery } from '#shared/api/fields';
import type { CallReply } from '#shared/api/table';
import type { CashCounts, CountLine } from '#shared/desk/schemas';
import type { FinishedCount, VaultCount } from '#shared/desk/vault-calls';
import { toDecimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { findBranch, presentBranch } from '../catalogue/branches';
import { readPage } from '../db/paging';
import { vaultAccount, type AssetAccount } from '../ledger/accounts';
import { availableIn, balanceOf } from '../ledger/pools';
import { staffOf } from '../live/notices';
import type { Tx, View } from '../office/transact';
import { invalid } from '../refusal';
import { bookDifferences, compareCount, differing, EXPLAIN, requireAsShown } from './counts';
import { personOf } from './paper-names';
import type { VaultCountRow } from './tables';
import { cashCurrencies } from './tills';

function vaultOf({ office }: View, branchId: number): AssetAccount {
  return vaultAccount(findBranch(office, branchId).id);
}

export function readVault(view: View, branchId: number): Promise<CallReply<'office.vault'>> {
  const vault = vaultOf(view, branchId);
  const lines = cashCurrencies(view.office).map(async ({ code: currency, scale }) => {
    const amount = await balanceOf(view, vault, currency);
    const available = await availableIn(view, { currency, branchId });
    const free = available < amount ? available : amount;
    return { currency, amount: toDecimal(amount, scale), free: toDecimal(free > 0n ? free : 0n, scale) };
  });
  return Promise.all(lines);
}

export function compareVault(view: View, branchId: number, counts: CashCounts): Promise<CountLine[]> {
  return compareCount(view, vaultOf(view, branchId), counts);
}

async function present(view: View, { branchId, countedBy, ...count }: VaultCountRow): Promise<VaultCount> {
  return {
    ...count,
    branch: presentBranch(findBranch(view.office, branchId)),
    countedBy: await personOf(view.db, countedBy),
  };
}

export async function countVault(
  tx: Tx,
  branchId: number,
  { counts, shown, note }: FinishedCount,
  actorId: number,
): Promise<VaultCount> {
  const lines = await compareVault(tx, branchId, counts);
  requireAsShown(lines, shown);
  if (differing(lines).length > 0 && !note) throw invalid('note', EXPLAIN);
  const heading = { kind: 'vault_gap', subject: `vault:${branchId}`, actorId, note } as const;
  await bookDifferences(tx, heading, vaultAccount(branchId), lines);

  const held = lines.filter(({ expected, counted }) => !new Big(expected).eq(0) || !new Big(counted).eq(0));
  const row = await tx.db
    .insertInto('vaultCounts')
    .values({ branchId, at: tx.now, countedBy: actorId, lines: JSON.stringify(held), note: note || null })
    .returning(['id', 'branchId', 'at', 'countedBy', 'note'])
    .executeTakeFirstOrThrow();
  await audit(tx, {
    actorId,
    action: 'vault.counted',
    subject: `branch:${branchId}`,
    details: { counts, note },
  });
  tx.notify({ topic: 'till', to: staffOf(branchId) });
  return present(tx, { ...row, lines: held });
}

export async function readVaultCounts(
  view: View,
  branchId: number,
  query: PageQuery,
): Promise<Page<VaultCount>> {
  const counts = view.db
    .selectFrom('vaultCounts')
    .selectAll()
    .where('branchId', '=', findBranch(view.office, branchId).id)
    .orderBy('id', 'desc');
  const page = await readPage(counts, query);
  return { ...page, results: await Promise.all(page.results.map((row) => present(view, row))) };
}

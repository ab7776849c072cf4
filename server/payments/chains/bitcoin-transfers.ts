import { z } from 'zod';
import { sum } from '#shared/money/amount';
import type { Time } from '../../clock';
import { timeOf, type Transfer } from './chain';

export const satoshis = z.int().min(0).transform(BigInt);
export const hash = z.string().regex(/^[\da-f]{64}$/);

/** Some scripts have no address, and a miner's reward spends no output. */
const output = z.object({ scriptpubkey_address: z.string().max(200).optional(), value: satoshis });
type Output = z.infer<typeof output>;

export const transaction = z.object({
  txid: hash,
  fee: satoshis,
  vin: z.array(z.object({ prevout: output.nullish() })),
  vout: z.array(output),
  status: z.object({ block_height: z.int().nullish(), block_time: z.int().min(0).max(8e12).nullish() }),
});
export type Transaction = z.infer<typeof transaction>;

function inputsOf({ vin }: Transaction): Output[] {
  return vin.flatMap(({ prevout }) => prevout ?? []);
}

function totalOf(outputs: Output[]): bigint {
  return sum(outputs.map(({ value }) => value));
}

export function addressesIn(found: Transaction): string[] {
  return [...inputsOf(found), ...found.vout].flatMap(
    ({ scriptpubkey_address }) => scriptpubkey_address ?? [],
  );
}

/** What a transaction did to the account that owns some of its addresses. Change is no movement. */
export function transfersIn(found: Transaction, isOwn: (address: string) => boolean, now: Time): Transfer[] {
  const { txid, fee, vout, status } = found;
  const isOurs = ({ scriptpubkey_address }: Output): boolean => isOwn(scriptpubkey_address ?? '');
  const inputs = inputsOf(found);
  const spent = inputs.filter(isOurs);
  const facts = {
    hash: txid,
    block: status.block_height ?? null,
    at: status.block_time ? timeOf(status.block_time * 1000) : now,
    from: (spent[0] ?? inputs[0])?.scriptpubkey_address,
  };
  const paid = vout
    .map((to, place) => ({ ...facts, id: `${txid}:${place}`, to: to.scriptpubkey_address, units: to.value }))
    .filter(({ units }) => units > 0n);
  const strangers = inputs.flatMap((input) => (isOurs(input) ? [] : (input.scriptpubkey_address ?? [])));
  const otherSenders = [...new Set(strangers)].filter((address) => address !== facts.from);
  const incoming = { direction: 'in', ...(otherSenders.length > 0 && { otherSenders }) } as const;
  if (spent.length === 0)
    return paid.filter(({ to }) => isOwn(to ?? '')).map((one) => ({ ...one, ...incoming }));

  const sent = paid.filter(({ to }) => !isOwn(to ?? ''));
  if (sent.length > 0 && spent.length === inputs.length)
    return sent.map((one, place) => ({ ...one, direction: 'out', fee: place === 0 ? fee : undefined }));

  // Coins gathered within the wallet, or spent together with another's: only the difference can be told.
  const gain = totalOf(vout.filter(isOurs)) - totalOf(spent);
  return [
    {
      ...facts,
      id: txid,
      ...(gain > 0n ? { ...incoming, units: gain } : { direction: 'out', units: -gain }),
    },
  ];
}

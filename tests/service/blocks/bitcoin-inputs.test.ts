import { expect, test } from 'vitest';
import { transfersIn } from '#server/payments/chains/bitcoin-transfers';

test('every input of a Bitcoin payment is among its senders, once', () => {
  const coin = (address?: string) => ({ scriptpubkey_address: address, value: 1000n });
  const vin = ['first', 'second', 'first', undefined, 'third'].map((address) => ({ prevout: coin(address) }));
  const found = { txid: 'a'.repeat(64), fee: 10n, vin, vout: [coin('ours'), coin('change')], status: {} };
  expect(transfersIn(found, (address) => address === 'ours', '2026-01-01T00:00:00.000Z')).toMatchObject([
    { direction: 'in', from: 'first', otherSenders: ['second', 'third'] },
  ]);
});

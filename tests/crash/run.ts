import { parseArgs } from 'node:util';
import { z } from 'zod';
import { buildIfNeeded } from '../../scripts/setup/build.mjs';
import { survive } from './crash';

const { values } = parseArgs({ options: { kills: { type: 'string', default: '200' } } });
const kills = z.coerce.number().int().min(1).parse(values.kills);

buildIfNeeded();
const { claims, deals, unanswered, bookedUnanswered } = await survive(kills, (kill) => {
  if (kill % 10 === 0) console.log(`${kill} of ${kills} kills survived`);
});
console.log(`${claims} claims and ${deals} deals are there once each, and the ledger balances.`);
console.log(`${unanswered} requests got no answer and were repeated; ${bookedUnanswered} had been booked.`);

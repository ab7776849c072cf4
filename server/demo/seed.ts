import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { seedAccounts } from './accounts';
import { seedCards } from './cards';
import { seedCatalogue } from './catalogue';
import { seedChat } from './chat';
import { seedDirections } from './directions';
import { playHistory } from './history/history';
import { seedLowMarks } from './low-marks';
import { seedLoyalty } from './loyalty';
import { seedMoney } from './money';
import { seedNews } from './news';
import { seedPages } from './pages';
import { seedRates } from './rates';
import { seedWalkIns } from './walk-ins';

/** Each runs once in a demo's life, in this order, and sees what those before it made. Their names are stored. */
const seeds: Record<string, (tx: Tx, service: Service) => Promise<void>> = {
  accounts: seedAccounts,
  catalogue: seedCatalogue,
  directions: seedDirections,
  money: seedMoney,
  loyalty: seedLoyalty,
  cards: seedCards,
  pages: seedPages,
  news: seedNews,
  chat: seedChat,
  rates: seedRates,
  past: seedLowMarks,
  walkIns: seedWalkIns,
};

/** The history does the work of these itself, at its own dates. */
const withinHistory = ['accounts', 'catalogue', 'directions', 'money', 'loyalty', 'rates'];

/** A ledger cannot be given a past, so a demo that has been opened before stays as it is. */
async function seedHistory(tx: Tx, { installation }: Service): Promise<void> {
  if (await readFact(tx.db, 'demo:accounts')) return;
  for (const name of withinHistory) await writeFact(tx.db, `demo:${name}`, tx.now);
  await playHistory(tx, installation);
}

export async function seedDemo(service: Service, { plain }: { plain: boolean }): Promise<void> {
  if (!plain) await service.transact((tx) => seedHistory(tx, service));
  // Asked for together, they share one commit.
  await Promise.all(
    Object.entries(seeds).map(([name, seed]) =>
      service.transact(async (tx) => {
        if (await readFact(tx.db, `demo:${name}`)) return;
        await writeFact(tx.db, `demo:${name}`, tx.now);
        await seed(tx, service);
      }),
    ),
  );
}

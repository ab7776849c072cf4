import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { seedAccounts } from './accounts';
import { seedCards } from './cards';
import { seedCatalogue } from './catalogue';
import { seedChat } from './chat';
import { seedDirections } from './directions';
import { seedLoyalty } from './loyalty';
import { seedMoney } from './money';
import { seedNews } from './news';
import { seedPages } from './pages';
import { seedPast } from './past';
import { seedRates } from './rates';

/** Each runs once in a demo's life, in this order, and sees what those before it made. */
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
  past: seedPast,
};

export async function seedDemo(service: Service): Promise<void> {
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

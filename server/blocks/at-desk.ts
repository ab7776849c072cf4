import type { Localized } from '#shared/i18n/language';
import type { Tx, View } from '../office/transact';
import { conflict, Refusal } from '../refusal';
import { presentMatches } from './decisions';
import { raiseFlag } from './flags';
import { screen, type Match, type Party } from './screen';

type Shown = Pick<Party, 'name' | 'document'> | null | undefined;

async function matchesOf(view: View, shown: Shown): Promise<Match[]> {
  return shown ? screen(view, [{ ...shown, role: 'customer' }]) : [];
}

/** Refuses for a certain match, and for a name like a listed one until the cashier has said that it is somebody else's. */
export async function refuseMatches(view: View, matches: Match[], ifCertain: Localized): Promise<void> {
  const [surest] = matches;
  if (!surest) return;
  if (surest.likeness === 'certain') throw new Refusal(403, 'blocked', ifCertain);
  throw conflict(
    'name_match',
    {
      ru: 'Сначала сверьте имя клиента со стоп-листом',
      en: "Compare the customer's name with the block list first",
    },
    { matches: await presentMatches(view, matches) },
  );
}

export async function screenAtDesk(view: View, shown: Shown): Promise<void> {
  await refuseMatches(view, await matchesOf(view, shown), {
    ru: 'Эту операцию провести нельзя. Позовите управляющего.',
    en: 'This cannot be carried out. Call a manager.',
  });
}

/** The cash has changed hands already, so the deal stands and the managers are told. */
export async function flagPaperDeal(tx: Tx, dealId: number, sum: string, shown: Shown): Promise<void> {
  const [surest] = await matchesOf(tx, shown);
  if (surest) await raiseFlag(tx, `deal:${dealId}`, sum, surest);
}

import type { Safeguards } from '#shared/accounts/settings';
import type { Localized } from '#shared/i18n/language';
import { isEnrolled } from '../accounts/second-factor';
import { tellManagers } from '../bulletins/tell-managers';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';

function tellOfChange(tx: Tx, actorId: number, text: Localized): Promise<void> {
  const title = { ru: 'Защита обменника изменена', en: 'A safeguard was changed' };
  return tellManagers(tx, actorId, { title, text, path: '/office/safeguards' });
}

async function changeOtpRule(tx: Tx, required: boolean, actorId: number): Promise<void> {
  // Their own code shows that the server's clock agrees with the phones', so that everyone else can enrol too.
  if (required && !(await isEnrolled(tx, actorId))) {
    throw invalid('staffOtpRequired', {
      ru: 'Сначала включите вход по коду себе',
      en: 'Turn on two-step sign-in for yourself first',
    });
  }
  const staff = await tx.db.selectFrom('users').select('id').where('staff', 'is not', null).execute();
  for (const { id } of staff) tx.notify({ topic: 'access', to: [`user:${id}`] });
  if (!required) {
    await tellOfChange(tx, actorId, {
      ru: 'Вход по коду больше не обязателен для сотрудников.',
      en: 'Staff are no longer required to have two-step sign-in.',
    });
  }
}

/** The safeguards bind managers too, so none of them changes one unseen. */
export async function changeSafeguards(
  tx: Tx,
  { staffOtpRequired, secondPersonOver }: Partial<Safeguards>,
  actorId: number,
): Promise<void> {
  const before = tx.office.settings;
  if (staffOtpRequired !== undefined && staffOtpRequired !== before.staffOtpRequired)
    await changeOtpRule(tx, staffOtpRequired, actorId);
  if (secondPersonOver === undefined || secondPersonOver === before.secondPersonOver) return;
  const sum = `${secondPersonOver} ${before.baseCurrency}`;
  await tellOfChange(
    tx,
    actorId,
    secondPersonOver === null
      ? { ru: 'Выплатам больше не нужен второй сотрудник.', en: 'Payouts no longer need a second person.' }
      : {
          ru: `Второй сотрудник нужен выплатам свыше ${sum}.`,
          en: `Payouts over ${sum} need a second person.`,
        },
  );
}

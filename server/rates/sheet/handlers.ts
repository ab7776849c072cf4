import type { Language } from '#shared/i18n/language';
import { trimmed } from '#shared/money/amount';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import { audit } from '../../audit/audit';
import type { Handlers } from '../../http/handler';
import { conflict } from '../../refusal';
import type { Column } from '../../sheets/sheet';
import { writeSheet } from '../../sheets/write';
import { saveDirections } from '../direction-store';
import { auditDirections, presentDirection } from '../directions';
import { feedsOf } from '../feeds/market';
import { confirmRequired, heeded } from '../guards/warning';
import { titles } from './columns';
import { planSheet, previewOf } from './plan';
import { readRateSheet } from './read';

const yesNo = { ru: ['да', 'нет'], en: ['yes', 'no'] } as const;

/** A feed's rate is left empty: brought back, it would be out of date, and would take the direction off its feed. */
function columnsIn(language: Language): Column<OfficeDirection>[] {
  return [
    { title: titles.from, text: ({ from }) => from },
    { title: titles.to, text: ({ to }) => to },
    { title: titles.in, number: ({ rate, source }) => (source ? null : rate.in) },
    { title: titles.out, number: ({ rate, source }) => (source ? null : rate.out) },
    { title: titles.margin, number: ({ margin }) => margin },
    { title: titles.fee, number: ({ fee }) => trimmed(fee) },
    { title: titles.min, number: ({ min }) => trimmed(min) },
    { title: titles.max, number: ({ max }) => trimmed(max) },
    { title: titles.enabled, text: ({ enabled }) => yesNo[language][enabled ? 0 : 1] },
    { title: titles.source, text: ({ source }) => feedsOf(source).join(', ') },
  ];
}

export const rateSheetHandlers = {
  'office.rateSheet': async ({ service, view, query, caller: { language } }) =>
    writeSheet(query.format, {
      name: `rates-${view.now.slice(0, 10)}`,
      language,
      columns: columnsIn(language),
      rows: (await service.rateBook.rows()).map((row) => presentDirection(view, row)),
    }),

  'office.previewRateSheet': async ({ view, file, caller: { language } }) => {
    const sheet = await readRateSheet(view.office, file);
    return previewOf(view, sheet, await planSheet(view, sheet, language), language);
  },

  'office.applyRateSheet': async ({ service, view, file, query, user, caller: { language } }) => {
    const sheet = await readRateSheet(view.office, file);
    return service.transact(async (tx) => {
      const changes = await planSheet(tx, sheet, language);
      const preview = previewOf(tx, sheet, changes, language);
      if (query.digest && query.digest !== preview.digest) {
        throw conflict('preview_outdated', {
          ru: 'После предпросмотра направления изменились. Проверьте изменения ещё раз.',
          en: 'The directions have changed since the preview. Check the changes again.',
        });
      }
      const objections = heeded(
        changes.flatMap(({ warnings }) => warnings),
        query,
      );
      if (objections.length > 0 && query.confirm !== 'true') throw confirmRequired(objections);
      await saveDirections(tx, changes);
      await auditDirections(tx, changes, user.id);
      const { added, changed, guarded } = preview;
      const details = { added, changed, overruled: guarded };
      await audit(tx, { actorId: user.id, action: 'directions.imported', subject: 'directions', details });
      return preview;
    });
  },
} satisfies Handlers;

import type { Localized } from '#shared/i18n/language';
import type { Pause } from '#shared/rates/direction-calls';
import { healthOf } from '../../rates/feeds/feeds';
import type { Check, Finding } from '../check';

const STALE = { ru: 'Курсы устарели.', en: 'Its rates are stale.' };

export const feeds: Check = {
  title: { ru: 'Источники курсов', en: 'Rate feeds' },
  advice: {
    ru: 'Проверьте интернет и адрес источника. Направления без запасного источника встают на паузу, когда курс устаревает.',
    en: "Check the connection and the feed's address. Directions with no fallback pause once their rate is stale.",
  },
  path: '/office/feeds',
  patienceSeconds: 600,
  calmSeconds: 900,
  async look({ database, clock }) {
    const enabled = await database.reader
      .selectFrom('feeds')
      .selectAll()
      .where('enabled', '=', true)
      .execute();
    if (enabled.length === 0) return 'off';
    const troubles: Finding['troubles'] = {};
    for (const feed of enabled) {
      const reason = feed.error ?? (healthOf(feed, clock()) === 'stale' && STALE);
      if (reason) troubles[feed.id] = { ru: `${feed.id}: ${reason.ru}`, en: `${feed.id}: ${reason.en}` };
    }
    // That of the feed which has gone longest without one.
    const [lastSuccessAt = null] = enabled.flatMap(({ fetchedAt }) => fetchedAt ?? []).sort();
    return { troubles, lastSuccessAt };
  },
};

const causes: Record<Pause, Localized> = {
  missing: { ru: 'в источнике нет курса', en: 'the feed has no rate' },
  zero: { ru: 'курс нулевой', en: 'the rate is zero' },
  stale: { ru: 'курс устарел', en: 'the rate is stale' },
  jump: { ru: 'курс резко изменился', en: 'the rate has jumped' },
  round_trip: { ru: 'обмен по кругу даёт выгоду', en: 'a round trip would gain' },
};
const PAIRS_NAMED = 3;

export const paused: Check = {
  title: { ru: 'Направления обмена', en: 'Directions' },
  advice: {
    ru: 'С первым исправным курсом направление возобновится само. Если курс верен, откройте направление и примите его.',
    en: 'A direction resumes by itself with the next sound rate. If the rate is right, open the direction and accept it.',
  },
  path: '/office/directions?state=paused',
  patienceSeconds: 60,
  calmSeconds: 1800,
  /** One trouble for each cause, however many directions it stops. */
  async look({ rateBook }) {
    const stopped = (await rateBook.rows()).filter(({ enabled, pause }) => enabled && pause);
    const troubles: Finding['troubles'] = {};
    for (const [cause, { ru, en }] of Object.entries(causes)) {
      const pairs = stopped.filter(({ pause }) => pause === cause).map(({ from, to }) => `${from} → ${to}`);
      const more = pairs.length > PAIRS_NAMED ? ` (+${pairs.length - PAIRS_NAMED})` : '';
      const named = pairs.slice(0, PAIRS_NAMED).join(', ') + more;
      if (named) troubles[cause] = { ru: `На паузе ${named}: ${ru}.`, en: `${named} paused: ${en}.` };
    }
    return { troubles };
  },
};

import type { Localized } from '#shared/i18n/language';

const MAX_EXAMPLES = 5;

const reasons = {
  unpriced: {
    ru: 'Пропущены валюты, которые ни один курс не связывает с вашими',
    en: 'Left out, since no rate ties these currencies to yours',
  },
  archived: { ru: 'Пропущены валюты из архива', en: 'Left out, since these currencies are archived' },
  noRate: { ru: 'Пропущены направления с нулевым курсом', en: 'Left out, since the rate is zero' },
  oneCurrency: { ru: 'Пропущен обмен валюты на неё же', en: 'Left out, since both sides are one currency' },
  noMax: {
    ru: 'Пропущены направления без максимума и без резерва',
    en: 'Left out, since there is neither a maximum nor a reserve',
  },
  crossedLimits: {
    ru: 'Пропущены направления, где максимум меньше минимума',
    en: 'Left out, since the maximum is below the minimum',
  },
  noBranch: {
    ru: 'В этих городах у вас нет отделений, поэтому их курсы взяты только там, где других нет',
    en: 'You have no branch in these cities, so their rates are used only where there are no others',
  },
  oneRate: {
    ru: 'У направления один курс на все города, поэтому взят наименее выгодный для клиента',
    en: 'A direction has one rate for all cities, so the one that pays the customer least is taken',
  },
  minFee: { ru: 'Минимальная комиссия не переносится', en: 'A minimum fee is not carried over' },
  steps: {
    ru: 'Условия, зависящие от суммы, не переносятся',
    en: 'Terms that depend on the amount are not carried over',
  },
} satisfies Record<string, Localized>;

type Reason = keyof typeof reasons;

/** What could not be taken as the file has it. Nobody can mend another engine's export, so none of this stops the rest. */
export class Notes {
  private readonly subjects = new Map<Reason, Set<string>>();

  add(reason: Reason, subject: string): void {
    this.subjects.set(reason, (this.subjects.get(reason) ?? new Set<string>()).add(subject));
  }

  get messages(): Localized[] {
    return Array.from(this.subjects, ([reason, subjects]) => {
      const named = [...subjects].slice(0, MAX_EXAMPLES).join(', ');
      const more = subjects.size - MAX_EXAMPLES;
      return {
        ru: `${reasons[reason].ru}: ${named}${more > 0 ? ` и ещё ${more}` : ''}.`,
        en: `${reasons[reason].en}: ${named}${more > 0 ? ` and ${more} more` : ''}.`,
      };
    });
  }
}

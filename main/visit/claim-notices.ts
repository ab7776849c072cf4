import type { LiveEvent } from '#shared/api/events';
import type { ClaimStatus } from '#shared/claims/status';
import type { Language, Localized } from '#shared/i18n/language';
import type { Visit } from './visit';

/** A notification may show on a locked screen, so it names no sum. The unpaid statuses are no news. */
const news: Partial<Record<ClaimStatus, Localized>> = {
  needs_decision: { ru: 'Нужно ваше решение', en: 'Your decision is needed' },
  verification: { ru: 'Нужно подтвердить личность', en: 'An identity check is needed' },
  received: { ru: 'Оплата получена', en: 'Your payment has arrived' },
  refund_due: { ru: 'Готовим возврат', en: 'A refund is being prepared' },
  expired: { ru: 'Время на оплату вышло', en: 'The time to pay is up' },
  cancelled: { ru: 'Заявка отменена', en: 'The claim is cancelled' },
  completed: { ru: 'Обмен завершён', en: 'The exchange is complete' },
  refunded: { ru: 'Деньги возвращены', en: 'Your money has been returned' },
  reversed: { ru: 'Обмен аннулирован', en: 'The exchange was reversed' },
};

export interface Notice {
  title: string;
  body: string;
  /** Where a click leads. */
  path: string;
}

export interface ClaimNoticeParts {
  isInFront: () => boolean;
  language: () => Language;
  show: (notice: Notice) => void;
}

/** Tells a customer who is looking elsewhere that their claim has moved on. */
export class ClaimNotices {
  readonly #parts: ClaimNoticeParts;
  readonly #told = new Map<string, ClaimStatus>();

  constructor(parts: ClaimNoticeParts) {
    this.#parts = parts;
  }

  async hear(visit: Visit, event: LiveEvent): Promise<void> {
    const { isInFront, language, show } = this.#parts;
    if (event.type !== 'changed' || event.topic !== 'claim' || !event.key || isInFront()) return;
    const uuid = event.key;
    const isCustomer = visit.session.state.user?.staff === null;
    if (!isCustomer && !visit.claims.has(uuid)) return;

    const claim = await visit.office.call('claims.get', { params: { uuid } }).catch(() => undefined);
    if (!claim?.owned || this.#told.get(uuid) === claim.status) return;
    this.#told.set(uuid, claim.status);
    const title = { ru: `Заявка № ${claim.number}`, en: `Claim ${claim.number}` }[language()];
    const body = news[claim.status]?.[language()];
    if (body) show({ title, body, path: `/claim/${claim.uuid}` });
  }
}

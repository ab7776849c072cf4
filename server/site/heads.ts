import type { Localized } from '#shared/i18n/language';
import { directionPath } from '#shared/look/links';
import { pairKey } from '#shared/rates/pair-key';
import type { Pair } from '#shared/rates/schemas';
import type { CustomerPath } from '#shared/site/pages';
import type { Caller } from '../http/caller';
import { viewOf } from '../office/service';
import { unlessRefused } from './ask';
import type { SiteParts } from './parts';

/** What a search engine or a messenger shows of a public page. It is in Russian, as the page is when it first opens. */
export interface Head {
  title: string;
  description: string;
  /** The page's one address, whatever else its link carried. */
  path: string;
}

/** The public pages that have no parameter, each with its title and description. All others are private. */
export const fixedHeads: Partial<Record<CustomerPath, [string, string]>> = {
  '/': ['Обмен валюты', 'Курсы, резервы и калькулятор обмена. Курс фиксируется, когда вы создаёте заявку.'],
  '/cash': ['Наличные', 'Курсы покупки и продажи наличной валюты, адреса и часы работы касс.'],
  '/news': ['Новости', 'Новости и объявления обменного пункта.'],
  '/faq': ['Вопросы и ответы', 'Как создать и оплатить заявку, и что делать, если что-то пошло не так.'],
  '/rules': ['Правила', 'Условия, на которых обменный пункт принимает и выполняет заявки.'],
  '/aml-kyc': ['AML/KYC', 'Когда и как обменный пункт проверяет личность клиента.'],
  '/contacts': ['Контакты', 'Как связаться с обменным пунктом и где его найти.'],
  '/partners': ['Партнёрам', 'Условия сотрудничества с обменным пунктом.'],
  '/discounts': ['Скидки', 'Как скидка постоянного клиента зависит от суммы его обменов.'],
  '/contest': ['Конкурс', 'Условия и итоги конкурса для клиентов обменного пункта.'],
};

export function fixedHead(path: CustomerPath): Head | undefined {
  const words = fixedHeads[path];
  return words && { path, title: words[0], description: words[1] };
}

/** Undefined for a currency that the office never had. A direction that is closed for now is just the home page. */
export async function directionHead({ service }: SiteParts, pair: Pair): Promise<Head | undefined> {
  const { currencies } = (await viewOf(service)).office;
  const [from, to] = [currencies.get(pair.from), currencies.get(pair.to)];
  if (!from || !to) return undefined;
  if (!(await service.rateBook.get()).has(pairKey(pair))) return fixedHead('/');
  return {
    path: directionPath(pair),
    title: `Обмен ${from.name} на ${to.name}`,
    description: `Вы отдаёте ${from.name} (${from.asset}) и получаете ${to.name} (${to.asset}). Текущий курс, резерв и калькулятор.`,
  };
}

export async function articleHead(
  { ask }: SiteParts,
  caller: Caller,
  slug: string,
): Promise<Head | undefined> {
  const article = await ask('content.article', caller, { params: { slug } }).catch(unlessRefused);
  if (!article) return undefined;
  const words = ({ ru, en }: Localized): string => ru || en;
  const title = words(article.title);
  return { path: `/news/${article.slug}`, title, description: words(article.summary) || title };
}

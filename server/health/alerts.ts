import type { Language } from '#shared/i18n/language';
import type { LetterText } from '#shared/mail/calls';
import { HOUR_SECONDS, isPending, later, type Time } from '../clock';
import type { Log } from '../log';
import { LEASE_SECONDS, pauseAfter } from '../mail/retries';
import type { Address, Undelivered } from './addresses';
import type { Check, Checks } from './check';
import type { Delivery, Entries, Journal } from './journal';
import { afterTelling, isNewsTo, type Trouble } from './troubles';

/** With the longest texts, these still fit in one Telegram message. The rest go in the next round. */
const TROUBLES_PER_ALERT = 5;
const LONGEST_PAUSE_SECONDS = 600;

const words = {
  raised: { ru: 'Неполадка', en: 'Trouble' },
  ended: { ru: 'Снова в порядке', en: 'Well again' },
  was: { ru: 'Было:', en: 'It was:' },
  open: { ru: 'Состояние обменника', en: "The office's health" },
};

type News = Trouble & { about: Check };

function headline({ stage, about }: News, language: Language): string {
  return `${words[stage === 'ended' ? 'ended' : 'raised'][language]}: ${about.title[language]}`;
}

function paragraph(news: News, language: Language): string {
  const { stage, text, about } = news;
  const told = stage === 'ended' ? [words.was, text] : [text, about.advice];
  return `${headline(news, language)}. ${told.map((part) => part[language]).join(' ')}`;
}

function wordAlert(news: News[], languages: Language[]): LetterText {
  const subjectIn = (language: Language): string =>
    [...new Set(news.map((one) => headline(one, language)))].join('; ');
  return {
    subject: languages.map(subjectIn).join(' / '),
    paragraphs: languages.flatMap((language) => news.map((one) => paragraph(one, language))),
    link: { label: languages.map((language) => words.open[language]).join(' / '), path: '/office/health' },
  };
}

function newsFor({ troubles }: Entries, checks: Checks, { key, medium }: Address): News[] {
  return troubles.flatMap((trouble) => {
    const about = checks[trouble.check];
    return about && about.medium !== medium && isNewsTo(trouble, key) ? { ...trouble, about } : [];
  });
}

/** Takes an address's news for this instance alone. */
function lease(entries: Entries, checks: Checks, address: Address, now: Time): News[] {
  const delivery = entries.deliveries[address.key];
  if (isPending(delivery?.notBefore, now, HOUR_SECONDS)) return [];
  const news = newsFor(entries, checks, address).slice(0, TROUBLES_PER_ALERT);
  if (news.length > 0)
    entries.deliveries[address.key] = {
      failures: 0,
      failure: null,
      ...delivery,
      notBefore: later(now, LEASE_SECONDS),
    };
  return news;
}

function failedAgain(
  last: Delivery | undefined,
  { failure, retryAfterSeconds = 0 }: Undelivered,
  now: Time,
): Delivery {
  const failures = (last?.failures ?? 0) + 1;
  const pause = pauseAfter(failures, LONGEST_PAUSE_SECONDS);
  const notBefore = later(now, Math.max(pause, Math.min(retryAfterSeconds, HOUR_SECONDS)));
  return { failures, failure, notBefore };
}

/** Sends each address one message with what it has not heard yet. */
export async function sendAlerts(
  journal: Journal,
  checks: Checks,
  addresses: Address[],
  log: Log,
): Promise<void> {
  const leased = await journal.change((entries, now) => {
    const owed = addresses.filter((address) => newsFor(entries, checks, address).length > 0);
    for (const key of Object.keys(entries.deliveries))
      if (!owed.some((address) => address.key === key)) delete entries.deliveries[key];
    return owed.map((address) => ({ address, news: lease(entries, checks, address, now) }));
  });

  async function send({ address, news }: (typeof leased)[number]): Promise<void> {
    const { key, medium } = address;
    const undelivered = await address.send((languages) => wordAlert(news, languages));
    if (undelivered) log.warn({ medium, reason: undelivered.failure.en }, 'An alert was not sent');
    await journal.change((entries, now) => {
      if (undelivered) entries.deliveries[key] = failedAgain(entries.deliveries[key], undelivered, now);
      else {
        entries.troubles = afterTelling(entries.troubles, news, key);
        delete entries.deliveries[key];
      }
    });
  }
  await Promise.all(leased.filter(({ news }) => news.length > 0).map(send));
}

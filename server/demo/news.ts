import type { Article } from '#shared/content/calls';
import { DAY_SECONDS, later } from '../clock';
import type { Tx } from '../office/transact';

const samples: (Pick<Article, 'slug' | 'title' | 'summary' | 'body'> & { daysAgo: number })[] = [
  {
    slug: 'check-the-network',
    daysAgo: 16,
    title: { ru: 'Отправляете USDT? Проверьте сеть', en: 'Sending USDT? Check the network' },
    summary: {
      ru: 'TRC-20 и ERC-20 — разные сети, и адреса у них разные.',
      en: 'TRC-20 and ERC-20 are different networks, with different addresses.',
    },
    body: {
      ru: `USDT ходит в нескольких сетях, и перевод не в ту сеть обычно не вернуть.

| Сеть | Адрес начинается с |
| --- | --- |
| TRC-20 (Tron) | \`T\` |
| ERC-20 (Ethereum) | \`0x\` |

Выберите в кошельке **ту же сеть**, что указана в заявке, а адрес скопируйте кнопкой на её странице.`,
      en: `USDT travels on several networks, and a transfer on the wrong one is usually gone for good.

| Network | An address starts with |
| --- | --- |
| TRC-20 (Tron) | \`T\` |
| ERC-20 (Ethereum) | \`0x\` |

In your wallet, choose **the network that the claim names**, and copy the address with the button on its page.`,
    },
  },
  {
    slug: 'chat-with-a-cashier',
    daysAgo: 8,
    title: { ru: 'Кассир отвечает в чате', en: 'Ask a cashier in the chat' },
    summary: {
      ru: 'Напишите со страницы заявки, и её номер называть не придётся.',
      en: "Write from a claim's page, and there is no need to quote its number.",
    },
    body: {
      ru: `Кнопка чата — в правом нижнем углу. Входить в аккаунт не нужно, но с ним переписка доступна на любом вашем компьютере.

Ответ на свой вопрос можно поискать и в [частых вопросах](/faq).`,
      en: `The chat's button is in the bottom right corner. You need no account, but with one the conversation follows you to any computer.

Your answer may also be in the [FAQ](/faq).`,
    },
  },
  {
    slug: 'book-cash',
    daysAgo: 2,
    title: { ru: 'Наличные можно забронировать', en: 'Book your cash before you come' },
    summary: {
      ru: 'Мы зафиксируем курс и отложим нужную сумму до вашего прихода.',
      en: 'We fix the rate and set the amount aside until you arrive.',
    },
    body: {
      ru: `Больше не нужно гадать, хватит ли в кассе долларов или евро.

1. Откройте страницу [«Наличные»](/cash) и выберите валюту.
2. Введите сумму и оформите заявку.
3. Приходите в отделение и покажите кассиру код получения.

Если планы изменятся, отмените заявку: это бесплатно.`,
      en: `No more guessing whether the till has enough dollars or euros.

1. Open the [Cash](/cash) page and choose a currency.
2. Type the amount and place the claim.
3. Come to the branch and show the cashier your pickup code.

If your plans change, cancel the claim: it costs nothing.`,
    },
  },
];

export async function seedNews({ db, now }: Tx): Promise<void> {
  const rows = samples.map(({ slug, title, summary, body, daysAgo }) => ({
    slug,
    title: JSON.stringify(title),
    summary: JSON.stringify(summary),
    body: JSON.stringify(body),
    published: true,
    publishedAt: later(now, -daysAgo * DAY_SECONDS),
    sample: true,
    revision: 1,
  }));
  await db.insertInto('articles').values(rows).execute();
}

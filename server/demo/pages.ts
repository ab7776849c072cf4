import { pageSlugs, type PageSlug } from '#shared/content/rules';
import type { Localized } from '#shared/i18n/language';
import type { Tx } from '../office/transact';

const faq: Localized = {
  ru: `## Как обменять деньги?

Выберите в [калькуляторе](/), что отдаёте и что получаете, и введите сумму. Укажите, куда отправить деньги, и оформите заявку. На её странице появятся реквизиты для оплаты.

## На какое время фиксируется курс?

На время оплаты: обычно на 15 минут, а для визита с наличными — дольше. Оставшееся время видно на странице заявки.

## Я перевёл не ту сумму или опоздал. Что будет?

Деньги не пропадут. Кассир запишет, сколько пришло, и заявка покажет новый расчёт. Вы сможете принять его или попросить возврат.

## Нужна ли регистрация?

Нет. Но с аккаунтом сохраняется история заявок и растёт [скидка](/discounts).

## Как получить наличные?

Забронируйте сумму на странице [«Наличные»](/cash). Мы отложим её, а вы получите код получения и QR-код. Покажите их кассиру и больше никому.

## Что такое резерв?

Сколько валюты мы можем выплатить прямо сейчас. Сумма вашей заявки откладывается из резерва, как только она оформлена.

## Почему у меня просят документы?

Крупные обмены проходят проверку личности. Калькулятор предупреждает о ней до оплаты. Подробности — в [политике AML/KYC](/aml-kyc).

## Можно ли отменить заявку?

Да, пока вы её не оплатили: кнопка отмены есть на странице заявки.`,
  en: `## How do I exchange money?

In the [calculator](/), choose what you give and what you get, and type the amount. Say where the money should go and place the claim. Its page then shows where to pay.

## How long is the rate fixed for?

For the time you have to pay: usually 15 minutes, and longer for a visit with cash. The claim's page counts it down.

## I sent the wrong amount, or paid late. What happens?

The money is not lost. A cashier records what came in, and the claim shows new figures. You can accept them or ask for a refund.

## Do I need an account?

No. But an account keeps your claims, and your [discount](/discounts) grows with them.

## How do I collect cash?

Book it on the [Cash](/cash) page. We set it aside, and you get a pickup code and a QR code. Show them to the cashier and to nobody else.

## What is the reserve?

How much of a currency we can pay out right now. Your amount is set aside from it as soon as you place a claim.

## Why am I asked for documents?

Large exchanges need an identity check. The calculator warns you before you pay. See the [AML/KYC policy](/aml-kyc).

## Can I cancel a claim?

Yes, until you have paid: the button is on the claim's page.`,
};

const rules: Localized = {
  ru: `## 1. Заявка

Оформляя заявку, вы соглашаетесь с её суммами. Маржа и комиссия уже учтены: вы получите ровно столько, сколько указано в поле «Получаете».

## 2. Оплата

- Платите только по реквизитам со страницы заявки и только со своего счёта.
- Для криптовалюты проверьте сеть: перевод в другой сети вернуть не удастся.
- Курс сохраняется до срока, указанного в заявке. Неоплаченная заявка закрывается сама.

## 3. Другая сумма или опоздание

| Что произошло | Как мы считаем |
| --- | --- |
| Вовремя пришло меньше | По курсу заявки |
| Вовремя пришло больше | Сумму заявки — по её курсу, остальное — по текущему |
| Деньги пришли поздно | По текущему курсу |

Новый расчёт можно принять или отказаться от него и получить возврат.

## 4. Выплата

Кассир отправляет деньги, когда увидит ваш платёж. Наличные выдаются в выбранном отделении по коду получения.

## 5. Споры

Напишите в чат со страницы заявки или [свяжитесь с нами](/contacts) и назовите её номер.`,
  en: `## 1. The claim

By placing a claim you agree to its amounts. The margin and the fee are already in them: you receive exactly what "You get" shows.

## 2. Paying

- Pay only to the details on the claim's page, and only from your own account.
- For crypto, check the network: a transfer on another one cannot be returned.
- The rate holds until the time shown. A claim that is not paid closes by itself.

## 3. Another amount, or a late payment

| What happened | How we count |
| --- | --- |
| Less came, on time | At the claim's rate |
| More came, on time | The claimed amount at its rate, the rest at the current one |
| The money came late | At the current rate |

You can accept the new figures, or decline them and take a refund.

## 4. The payout

A cashier sends the money on seeing your payment. Cash is handed over at the chosen branch, against the pickup code.

## 5. Disputes

Write in the chat on the claim's page, or [contact us](/contacts) with its number.`,
};

const amlKyc: Localized = {
  ru: `Мы проверяем некоторые обмены, чтобы через нас не проходили чужие или преступные деньги.

## Когда нужна проверка

- Сумма одной заявки или ваших заявок за период выше порога.
- Платёж или реквизиты вызвали у нас вопросы.

## Как она проходит

1. На странице заявки появляется ссылка на проверку.
2. Вы загружаете документ: JPEG, PNG или PDF до 10 МБ.
3. Сотрудник подтверждает его, просит другой или отказывает и называет причину.

Пока идёт проверка, выплата ждёт. При отказе деньги возвращаются.

## Ваши документы

Открыть их могут только сотрудники, и каждое открытие записывается. Не присылайте документы в чат или по почте.`,
  en: `We check some exchanges, so that stolen or criminal money does not pass through us.

## When a check is needed

- One claim, or your claims over a period, come to more than a threshold.
- The payment or the payout details raise a question.

## How it goes

1. The claim's page shows a link to the check.
2. You upload a document: a JPEG, PNG or PDF of up to 10 MB.
3. A member of staff approves it, asks for another, or rejects it and says why.

The payout waits for the check. After a rejection the money is refunded.

## Your documents

Only staff can open them, and each opening is recorded. Do not send documents in the chat or by e-mail.`,
};

const contacts: Localized = {
  ru: `Быстрее всего — написать в чат со страницы заявки: кассир сразу увидит, о какой заявке речь.

| Вопрос | Куда писать |
| --- | --- |
| Заявки и выплаты | support@example.com |
| Проверка личности | compliance@example.com |
| Сотрудничество | partners@example.com |

> Мы никогда не спрашиваем пароль, код из СМС или секретную фразу кошелька.`,
  en: `The quickest way is the chat on your claim's page: the cashier sees at once which claim you mean.

| About | Write to |
| --- | --- |
| Claims and payouts | support@example.com |
| Identity checks | compliance@example.com |
| Working with us | partners@example.com |

> We never ask for a password, a code from a text message or a wallet's recovery phrase.`,
};

const partners: Localized = {
  ru: `## Приглашайте друзей

Поделитесь ссылкой из [личного кабинета](/account/referrer) и получайте долю нашей маржи с каждого завершённого обмена приглашённых.

## Мониторингам обменников

Мы отдаём курсы, лимиты и резервы в XML. Чтобы получить адрес выгрузки, напишите на partners@example.com.

## Наши партнёры

Здесь обменник перечисляет тех, с кем работает, со ссылками: например, [example.com](https://example.com).`,
  en: `## Invite your friends

Share the link from [your account](/account/referrer), and earn a share of our margin on each exchange that they complete.

## For rate-monitoring sites

We publish our rates, limits and reserves as XML. Write to partners@example.com for the address.

## Our partners

This is where an office lists those it works with, with links such as [example.com](https://example.com).`,
};

const samples: Record<PageSlug, Localized> = { faq, rules, 'aml-kyc': amlKyc, contacts, partners };

export async function seedPages({ db, now }: Tx): Promise<void> {
  const sample = { sample: true, revision: 1, updatedAt: now };
  await db
    .insertInto('pages')
    .values(pageSlugs.map((slug) => ({ ...sample, slug, body: JSON.stringify(samples[slug]) })))
    .execute();
}

export type AccessMode = 'public' | 'guest' | 'signed-in';

/** The customers' pages, which the app and the site both have, and who may open each. */
export const customerPages = {
  '/': 'public',
  '/claim': 'public',
  '/claim/success': 'public',
  '/claim/fail': 'public',
  '/claim/:uuid': 'public',
  '/ticket': 'public',
  '/cash': 'public',
  '/news': 'public',
  '/news/:slug': 'public',
  '/faq': 'public',
  '/rules': 'public',
  '/aml-kyc': 'public',
  '/contacts': 'public',
  '/partners': 'public',
  '/discounts': 'public',
  '/contest': 'public',
  '/verification/:uuid': 'public',
  '/login': 'guest',
  '/register': 'public',
  '/registerold': 'guest',
  '/forget': 'public',
  '/forgetold': 'guest',
  '/recover': 'guest',
  '/successfully': 'guest',
  '/verify/:uuid': 'public',
  '/demo/mailbox': 'public',
  '/account/orders': 'signed-in',
  '/account/cards': 'signed-in',
  '/account/settings': 'signed-in',
  '/account/promocodes': 'signed-in',
  '/account/referrer': 'signed-in',
} as const satisfies Record<string, AccessMode>;

export type CustomerPath = keyof typeof customerPages;

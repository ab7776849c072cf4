import { customerPages, type CustomerPath } from '#shared/site/pages';
import { appRoutes } from './app-routes';
import type { Route } from './route';

const scripts: Record<CustomerPath, Route['page']> = {
  '/': () => import('../features/calculator/home-page'),
  '/claim': () => import('../features/checkout/checkout-page'),
  '/claim/success': () => import('../features/claims/ending-page'),
  '/claim/fail': () => import('../features/claims/ending-page'),
  '/claim/:uuid': () => import('./claim-route'),
  '/ticket': () => import('../features/claims/ticket-page'),
  '/cash': () => import('../features/cash/cash-page'),
  '/news': () => import('../features/content/news-page'),
  '/news/:slug': () => import('../features/content/article-page'),
  '/faq': () => import('../features/content/faq-page'),
  '/rules': () => import('../features/content/rules-page'),
  '/aml-kyc': () => import('../features/content/aml-kyc-page'),
  '/contacts': () => import('../features/content/contacts-page'),
  '/partners': () => import('../features/content/partners-page'),
  '/discounts': () => import('../features/loyalty/discounts-page'),
  '/contest': () => import('../features/loyalty/contest-page'),
  '/verification/:uuid': () => import('../features/verification/verification-page'),
  '/login': () => import('../features/session/login-page'),
  '/register': () => import('../features/accounts/register-page'),
  '/registerold': () => import('../features/accounts/register-page'),
  '/forget': () => import('../features/accounts/forget-page'),
  '/forgetold': () => import('../features/accounts/forget-page'),
  '/recover': () => import('../features/accounts/recover-page'),
  '/successfully': () => import('../features/accounts/successfully-page'),
  '/verify/:uuid': () => import('../features/accounts/verify-page'),
  '/demo/mailbox': () => import('../features/mail/mailbox-page'),
  '/account/orders': () => import('../features/claims/my-claims-page'),
  '/account/cards': () => import('../features/cards/cards-page'),
  '/account/settings': () => import('../features/accounts/settings-page'),
  '/account/promocodes': () => import('../features/loyalty/promocodes-page'),
  '/account/referrer': () => import('../features/loyalty/referrer-page'),
};

const customerRoutes = (Object.keys(customerPages) as CustomerPath[]).map((path) => ({
  path,
  access: customerPages[path],
  page: scripts[path],
}));

/** Every page. A link to one goes into `navigation.ts`, or for staff into `staff-menus.ts`. */
export const routes: readonly Route[] = [...customerRoutes, ...appRoutes];

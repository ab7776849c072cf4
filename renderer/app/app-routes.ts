import type { Route } from './route';

/** The pages that the site does not have. */
export const appRoutes: readonly Route[] = [
  { path: '/about', access: 'public', bare: true, page: () => import('../features/about/about-page') },
  { path: '/start', access: 'public', bare: true, page: () => import('../features/first-start/start-page') },
  { path: '/setup', access: 'public', bare: true, page: () => import('../features/first-start/setup-page') },

  // The desk
  { path: '/desk', access: 'signed-in', page: () => import('../features/queue/queue-page') },
  { path: '/desk/claims/:uuid', access: 'signed-in', page: () => import('../features/queue/claim-page') },
  { path: '/desk/deal', access: 'signed-in', page: () => import('../features/desk/deal-page') },
  { path: '/desk/register', access: 'signed-in', page: () => import('../features/desk/register-page') },
  {
    path: '/desk/customers',
    access: 'signed-in',
    page: () => import('../features/customers/customers-page'),
  },
  { path: '/desk/customers/:id', access: 'signed-in', page: () => import('./customer-route') },
  { path: '/desk/shifts', access: 'signed-in', page: () => import('../features/desk/shifts-page') },
  { path: '/desk/shifts/:id', access: 'signed-in', page: () => import('../features/desk/report-page') },
  {
    path: '/desk/shifts/:id/close',
    access: 'signed-in',
    page: () => import('../features/desk/closing-page'),
  },
  { path: '/board', access: 'public', bare: true, page: () => import('../features/board/board-page') },
  { path: '/desk/unpaid', access: 'signed-in', page: () => import('../features/queue/unpaid-page') },
  { path: '/desk/payments', access: 'signed-in', page: () => import('../features/payments/payments-page') },
  {
    path: '/desk/payment-orders',
    access: 'signed-in',
    page: () => import('../features/payments/orders-page'),
  },
  { path: '/desk/chat', access: 'signed-in', page: () => import('../features/chat/inbox-page') },
  {
    path: '/desk/verifications',
    access: 'signed-in',
    page: () => import('../features/verification/checks-page'),
  },
  {
    path: '/desk/verifications/:uuid',
    access: 'signed-in',
    page: () => import('../features/verification/check-page'),
  },

  // The back office
  { path: '/office', access: 'signed-in', page: () => import('./overview-route') },
  {
    path: '/office/currencies',
    access: 'signed-in',
    page: () => import('../features/catalogue/currencies-page'),
  },
  {
    path: '/office/currencies/:code',
    access: 'signed-in',
    page: () => import('../features/catalogue/currency-page'),
  },
  { path: '/office/reports', access: 'signed-in', page: () => import('../features/reports/profit-page') },
  {
    path: '/office/reports/position',
    access: 'signed-in',
    page: () => import('../features/reports/position-page'),
  },
  {
    path: '/office/reports/balance',
    access: 'signed-in',
    page: () => import('../features/reports/balance-page'),
  },
  {
    path: '/office/reports/turnover',
    access: 'signed-in',
    page: () => import('../features/reports/turnover-page'),
  },
  {
    path: '/office/reports/files',
    access: 'signed-in',
    page: () => import('../features/reports/files-page'),
  },
  {
    path: '/office/reports/entries',
    access: 'signed-in',
    page: () => import('../features/reports/entries-page'),
  },
  {
    path: '/office/reports/revaluation',
    access: 'signed-in',
    page: () => import('../features/reports/revaluation-page'),
  },
  { path: '/office/reserves', access: 'signed-in', page: () => import('../features/reserves/reserves-page') },
  {
    path: '/office/reserves/:code',
    access: 'signed-in',
    page: () => import('../features/reserves/statement-page'),
  },
  {
    path: '/office/money-accounts',
    access: 'signed-in',
    page: () => import('./money-accounts-route'),
  },
  { path: '/office/money-accounts/:id', access: 'signed-in', page: () => import('./money-account-route') },
  { path: '/office/vaults', access: 'signed-in', page: () => import('../features/desk/vaults-page') },
  {
    path: '/office/vaults/:id/count',
    access: 'signed-in',
    page: () => import('../features/desk/vault-count-page'),
  },
  { path: '/office/bookings', access: 'signed-in', page: () => import('../features/reserves/bookings-page') },
  {
    path: '/office/branches',
    access: 'signed-in',
    page: () => import('../features/catalogue/branches-page'),
  },
  {
    path: '/office/features',
    access: 'signed-in',
    page: () => import('../features/first-start/features-page'),
  },
  { path: '/office/look', access: 'signed-in', page: () => import('../features/look/look-page') },
  { path: '/office/settings', access: 'signed-in', page: () => import('../features/settings/settings-page') },
  { path: '/office/audit', access: 'signed-in', page: () => import('../features/audit/audit-page') },
  { path: '/office/loyalty', access: 'signed-in', page: () => import('../features/loyalty/programme-page') },
  {
    path: '/office/promocodes',
    access: 'signed-in',
    page: () => import('../features/loyalty/office-promocodes-page'),
  },
  {
    path: '/office/withdrawals',
    access: 'signed-in',
    page: () => import('../features/loyalty/withdrawals-page'),
  },
  { path: '/office/contests', access: 'signed-in', page: () => import('../features/loyalty/contests-page') },
  {
    path: '/office/verification',
    access: 'signed-in',
    page: () => import('../features/verification/rules-page'),
  },
  { path: '/office/blocks', access: 'signed-in', page: () => import('../features/blocks/blocks-page') },
  {
    path: '/office/customers',
    access: 'signed-in',
    page: () => import('../features/customers/customers-page'),
  },
  {
    path: '/office/personal-data',
    access: 'signed-in',
    page: () => import('../features/privacy/personal-data-page'),
  },
  { path: '/office/customers/:id', access: 'signed-in', page: () => import('./customer-route') },
  { path: '/office/staff', access: 'signed-in', page: () => import('../features/people/staff-page') },
  {
    path: '/office/safeguards',
    access: 'signed-in',
    page: () => import('../features/safeguards/safeguards-page'),
  },
  { path: '/office/api-keys', access: 'signed-in', page: () => import('../features/payments/keys-page') },
  { path: '/office/mail', access: 'signed-in', page: () => import('../features/mail/mail-page') },
  { path: '/office/content', access: 'signed-in', page: () => import('../features/content/contents-page') },
  {
    path: '/office/content/pages/:slug',
    access: 'signed-in',
    page: () => import('../features/content/page-editor'),
  },
  {
    path: '/office/content/news/:id',
    access: 'signed-in',
    page: () => import('../features/content/article-editor'),
  },
  { path: '/office/chat', access: 'signed-in', page: () => import('../features/chat/slots-page') },
  {
    path: '/office/price-list',
    access: 'signed-in',
    page: () => import('../features/rates/price-list-page'),
  },
  {
    path: '/office/directions',
    access: 'signed-in',
    page: () => import('../features/rates/directions-page'),
  },
  { path: '/office/market', access: 'signed-in', page: () => import('../features/rates/market-page') },
  { path: '/office/feeds', access: 'signed-in', page: () => import('../features/rates/feeds-page') },
  { path: '/office/rate-sheet', access: 'signed-in', page: () => import('../features/rates/sheet-page') },
  { path: '/office/monitoring', access: 'signed-in', page: () => import('../features/rates/export-page') },
  { path: '/office/hours', access: 'signed-in', page: () => import('../features/rates/hours-page') },
  {
    path: '/office/backups/restore',
    access: 'signed-in',
    page: () => import('../features/backups/restore-page'),
  },
  { path: '/office/health', access: 'signed-in', page: () => import('../features/health/health-page') },
  { path: '/office/backups', access: 'signed-in', page: () => import('../features/backups/backups-page') },
];

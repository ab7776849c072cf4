import { t as claims } from '../../renderer/features/claims/texts';
import { photograph } from './camera';
import { pagesOf } from './scene';

photograph("the customer's screens", (samples) => [
  ...pagesOf(samples, 'customer'),
  {
    name: 'orders-loading',
    person: 'customer',
    address: '/account/orders',
    trouble: { with: /me\/claims/, kind: 'stalls' },
  },
  {
    name: 'orders-error',
    person: 'customer',
    address: '/account/orders',
    trouble: { with: /me\/claims/, kind: 'fails' },
  },
  {
    name: 'dialog-cancel',
    person: 'customer',
    address: `/claim/${samples.claims.awaiting_payment}`,
    arrange: ({ press }) => press(claims.cancel),
  },
]);

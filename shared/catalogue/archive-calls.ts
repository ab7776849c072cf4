import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, empty, idParam } from '../api/fields';

const archiving = {
  method: 'PUT',
  access: 'manage-office',
  body: z.object({ archived: z.boolean() }),
  reply: empty,
} as const;

export const archiveCalls = defineCalls({
  'office.archiveCurrency': {
    ...archiving,
    path: '/office/currencies/{code}/archived/',
    summary: 'Archive a currency with no money or open claims, turning its directions off, or bring it back',
    params: z.object({ code: currencyCode }),
  },
  'office.archiveBranch': {
    ...archiving,
    path: '/office/branches/{id}/archived/',
    summary: 'Archive a branch with no money, open claims or open shifts, or bring it back',
    params: z.object({ id: idParam }),
  },
  'office.archiveTill': {
    ...archiving,
    path: '/office/tills/{id}/archived/',
    summary: 'Archive a till with no money or open shift, or bring it back',
    params: z.object({ id: idParam }),
  },
});

import { isPermission } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import type { User } from '../http/caller';
import { Refusal } from '../refusal';

/** Staff who owe the office a second factor may set one up, and read what any customer may. */
export function requireEnrolment({ withheldRole }: User, { access, method, enrols }: Call): void {
  if (!withheldRole || enrols || (method === 'GET' && !isPermission(access))) return;
  throw new Refusal(403, 'enrolment_required', {
    ru: 'Сначала включите вход по коду: в этом обменнике он обязателен для сотрудников',
    en: 'Turn on two-step sign-in first: this office requires it of staff',
  });
}

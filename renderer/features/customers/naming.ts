import type { CustomerSummary } from '#shared/customers/schemas';
import { t } from './texts';

export function titleOf({ id, name, email }: CustomerSummary): string {
  return name ?? email ?? t.unnamed(id);
}

/** What tells namesakes apart. */
export function captionOf({ name, email, documents }: CustomerSummary): string {
  const document = documents.find(({ doubtful, holder }) => !doubtful || holder === name);
  return [document?.number, name && email].filter(Boolean).join(' · ');
}

/** The desk and the back office each have the customers' pages, and a link stays within the one that it is in. */
export function customersPath(): string {
  return window.location.pathname.startsWith('/office') ? '/office/customers' : '/desk/customers';
}

export function recordPath({ id }: { id: number }): string {
  return `${customersPath()}/${id}`;
}

export function hasExpired(expiresOn: string | null | undefined, today: string): boolean {
  return expiresOn ? expiresOn < today : false;
}

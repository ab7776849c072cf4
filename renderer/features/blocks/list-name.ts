import type { ListLabel } from '#shared/blocks/schemas';
import { t } from './texts';

export function listName({ source, name }: ListLabel): string {
  if (source === 'file') return name;
  return source === 'claim' ? t.lists.ofClaim(name) : t.lists.ofCustomer(name);
}

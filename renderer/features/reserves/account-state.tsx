import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MoneyAccount } from '#shared/reserves/account-calls';
import { Badge } from '../../ui/badge';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { t } from './account-texts';

interface Props {
  account: MoneyAccount;
}

export const UsedFor = observer(function UsedFor({ account: { enabled, pays, frozen } }: Props): ReactNode {
  if (frozen) return <Badge tone="danger">{t.frozen}</Badge>;
  if (enabled) return <Badge>{pays ? t.use.both : t.use.taking}</Badge>;
  return <Badge>{pays ? t.use.paying : t.use.neither}</Badge>;
});

/** How much more new claims may bring. */
export const Room = observer(function Room({
  account: { enabled, frozen, room, currency },
}: Props): ReactNode {
  if (!enabled || frozen) return <Text tone="neutral">—</Text>;
  if (room === null) return <Text tone="neutral">{t.unlimited}</Text>;
  return isZero(room) ? <Text tone="warning">{t.full}</Text> : <Money amount={room} currency={currency} />;
});

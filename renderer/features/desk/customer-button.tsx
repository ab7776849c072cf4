import { UserRound, UserRoundCheck, UserRoundPlus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { DateField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { officeToday } from '../catalogue/office-day';
import { DiscountBadge } from '../customers/badges';
import { blankId, fillId, IdFields, shownIdOf, valuesOfId } from '../customers/id-fields';
import { hasExpired } from '../customers/naming';
import { usePassports } from '../customers/passports';
import { t as customers } from '../customers/texts';
import { DealStore } from './deal-store';
import { HotButton } from './hot-button';
import { deskTakesKeys } from './hotkeys';
import { t } from './texts';

/** With `why`, the deal was refused for want of an ID, and is booked with it unless a discount changes its figures. */
export const CustomerDialog = observer(function CustomerDialog({ why }: { why?: string }): ReactNode {
  const deal = useRoot().store(DealStore);
  const form = useForm({
    initial: deal.customer ? valuesOfId(deal.customer.shown) : blankId,
    validate: (values) => {
      const isNeeded = why !== undefined || shownIdOf(values) !== null;
      return {
        idName: isNeeded && !values.idName.trim() && common.required,
        idDocument: isNeeded && !values.idDocument.trim() && common.required,
      };
    },
    async submit(values) {
      await deal.identify(shownIdOf(values));
      if (why !== undefined) await deal.book();
    },
  });
  usePassports((shown) => fillId(form, shown));
  return (
    <FormDialog title={t.idTitle} description={why} submitLabel={why ? t.book : t.apply} form={form}>
      <IdFields form={form} />
      <DateField label={customers.expiresOn} hint={customers.optional} {...form.field('idExpiresOn')} />
    </FormDialog>
  );
});

/** Who the deal is for. A passport that is read anywhere on the page lands here. */
export const CustomerButton = observer(function CustomerButton(): ReactNode {
  const deal = useRoot().store(DealStore);
  const { customer } = deal;
  usePassports((shown) => {
    if (deskTakesKeys()) deal.identify(shown).catch(toast.failure);
    else toast.error(customers.readLater);
  });
  const isNew = customer?.known.id === null;
  return (
    <>
      {isNew && <Badge>{t.newCustomer}</Badge>}
      {customer && <DiscountBadge discount={customer.known.discount} />}
      <HotButton
        chord="Alt+KeyK"
        size="small"
        icon={customer ? (isNew ? UserRoundPlus : UserRoundCheck) : UserRound}
        excludeFromTabOrder
        isDisabled={deal.locked}
        onPress={() => modal.open(<CustomerDialog />)}
      >
        {customer ? <Text truncate>{customer.shown.name}</Text> : common.customer}
      </HotButton>
    </>
  );
});

/** What the cashier should know of the customer before the deal. */
export const CustomerNotice = observer(function CustomerNotice(): ReactNode {
  const root = useRoot();
  const { customer } = root.store(DealStore);
  const expiresOn = customer?.shown.expiresOn ?? '';
  const note = customer?.known.note?.text;
  if (hasExpired(expiresOn, officeToday(root))) {
    return (
      <Notice tone="warning" title={customers.documentExpired(formatDate(expiresOn))}>
        {note}
      </Notice>
    );
  }
  return note && <Notice>{note}</Notice>;
});

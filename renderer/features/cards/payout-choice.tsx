import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import type { Currency } from '#shared/rates/schemas';
import type { FormState } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Checkbox } from '../../ui/checkbox';
import { modal } from '../../ui/modal-store';
import { Select } from '../../ui/select';
import { BankDialog } from './bank-dialog';
import { cardName } from './card-name';
import { t } from './texts';

interface Props {
  currency: Currency;
  form: Pick<FormState<{ cardId: number | null; saveCard: boolean }>, 'field'>;
  /** The fields for details that are not saved. */
  children: ReactNode;
}

/** At checkout: one of the account's saved cards, or new details with an offer to save them. */
export const PayoutChoice = observer(function PayoutChoice({ currency, form, children }: Props): ReactNode {
  const offered = useRoot().session.signedIn && currency.requisite !== null;
  const list = useQuery('cards.list', offered ? {} : null);
  const cards = list.data?.filter((card) => card.currency === currency.code);
  const chosen = form.field('cardId');

  // The form outlives the page, and its card may have been removed in between.
  const gone = chosen.value !== null && cards?.every(({ id }) => id !== chosen.value);
  useEffect(() => {
    if (gone) chosen.onChange(null);
  }, [gone, chosen]);

  function choose(id: number | null): void {
    const card = cards?.find((saved) => saved.id === id);
    if (!card || card.bank || currency.requisite !== 'phone') return chosen.onChange(id);
    const onDone = (): void => {
      list.refresh();
      chosen.onChange(id);
    };
    modal.open(<BankDialog card={card} onDone={onDone} />);
  }

  return (
    <>
      {cards && cards.length > 0 && (
        <Select
          label={t.saved}
          options={[
            ...cards.map((card) => ({ value: card.id, label: cardName(card) })),
            { value: null, label: t.other },
          ]}
          {...chosen}
          onChange={choose}
        />
      )}
      {chosen.value === null && (
        <>
          {children}
          {offered && <Checkbox label={t.saveForLater} {...form.field('saveCard')} />}
        </>
      )}
    </>
  );
});

import { ArrowLeft } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { TICKET_CODE_DIGITS } from '#shared/claims/ticket';
import { useAttended } from '../../data/intention';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { Form, SubmitButton } from '../../ui/form';
import { Grid } from '../../ui/layout';
import { MaskedField } from '../../ui/masked-field';
import { Notice } from '../../ui/notice';
import { Flag } from '../board/flag';
import { typedCurrency } from '../cash/cash-sum';
import { t as cashTexts } from '../cash/texts';
import { ExchangeSums, PriceFacts } from '../claims/exchange-summary';
import { Cover } from './cover';
import { HallStore } from './hall-store';
import { Keypad } from './keyboard';
import type { QuickBooking } from './quick-booking';
import { t } from './texts';
import type { TicketSearch } from './ticket-search';
import styles from './hall-forms.module.css';

interface FrameProps {
  title: string;
  sign?: ReactNode;
  /** Nobody may walk away from a request whose outcome is unknown. */
  isPending: boolean;
  children: ReactNode;
}

const Frame = observer(function Frame({ title, sign, isPending, children }: FrameProps): ReactNode {
  const hall = useRoot().store(HallStore);
  return (
    <Cover label={title}>
      <div className={styles.frame}>
        <h1>
          {sign}
          {title}
        </h1>
        {children}
        <Keypad />
        <Button size="large" icon={ArrowLeft} isDisabled={isPending} onPress={() => hall.showPrices()}>
          {t.toPrices}
        </Button>
      </div>
    </Cover>
  );
});

export const BookingScreen = observer(function BookingScreen({ quick }: { quick: QuickBooking }): ReactNode {
  const { form, sum, booking, hasMoved } = quick;
  const currency = typedCurrency(booking);
  useAttended(form.intention);
  return (
    <Frame
      title={cashTexts.deal[booking.side](nameOf(currency))}
      sign={<Flag asset={currency.asset} />}
      isPending={form.pending}
    >
      <Form form={form}>
        <AmountField
          label={common.amount}
          scale={currency.scale}
          unit={currency.asset}
          hint={sum?.nextTier}
          {...form.field('amount')}
        />
        {sum && (
          <>
            <ExchangeSums exchange={sum.exchange} />
            <Facts>
              <PriceFacts exchange={sum.exchange} />
            </Facts>
          </>
        )}
        {hasMoved && (
          <Notice tone="warning" action={<Button onPress={() => quick.agree()}>{t.agree}</Button>}>
            {t.priceMoved}
          </Notice>
        )}
        <SubmitButton size="large" wide isDisabled={hasMoved}>
          {t.getTicket}
        </SubmitButton>
      </Form>
    </Frame>
  );
});

export const TicketScreen = observer(function TicketScreen({
  search: { form },
}: {
  search: TicketSearch;
}): ReactNode {
  return (
    <Frame title={t.haveTicket} isPending={form.pending}>
      <Form form={form}>
        <p>{t.findHint}</p>
        <Grid columns={2} align="start">
          <MaskedField label={t.claimNumber} mask="000000000" inputMode="numeric" {...form.field('number')} />
          <MaskedField
            label={t.ticketCode}
            mask={'0'.repeat(TICKET_CODE_DIGITS)}
            inputMode="numeric"
            {...form.field('code')}
          />
        </Grid>
        <SubmitButton size="large" wide>
          {t.find}
        </SubmitButton>
      </Form>
    </Frame>
  );
});

import { WifiOff } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { toDecimal, trimmed } from '#shared/money/amount';
import type { Side } from '#shared/rates/pricing';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Kbd } from '../../ui/kbd';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { isZero } from '../catalogue/amount-sign';
import { describeNextTier } from '../rates/next-tier';
import { titleOf, type CashDirection } from './cash-directions';
import { CustomerDialog } from './customer-button';
import { SpecialRateDialog } from './deal-dialogs';
import { DealStore } from './deal-store';
import { DealSums } from './deal-sums';
import { receiptTitle } from './figures';
import { HotButton } from './hot-button';
import { useHotkeys } from './hotkeys';
import { KeyHint } from './key-hint';
import { t as receipt } from './receipt-texts';
import { words } from './slip-texts';
import { t } from './texts';
import styles from './deal.module.css';

const Status = observer(function Status(): ReactNode {
  const root = useRoot();
  const { unanswered, error, obstacle, booked, added, repriced } = root.store(DealStore);
  if (unanswered) {
    return (
      <Notice tone="danger" icon={WifiOff} title={t.unanswered}>
        {t.unansweredHint}
      </Notice>
    );
  }
  if (!root.state.online) return <Notice tone="warning" icon={WifiOff} title={t.offline} />;
  if (obstacle ?? error) return <Notice tone="danger" title={obstacle ?? error?.message} />;
  if (repriced) return <Notice title={t.repriced} />;
  if (booked) return <Notice tone="success" title={t.booked(receiptTitle(booked))} />;
  return (
    <Row gap={2}>
      <KeyHint keys="Tab">{t.otherSide}</KeyHint>
      {added.length > 0 ? (
        <KeyHint keys="−">{receipt.removeLast}</KeyHint>
      ) : (
        <KeyHint keys="↑ ↓">{t.otherDirection}</KeyHint>
      )}
      <KeyHint keys="Esc">{t.startOver}</KeyHint>
    </Row>
  );
});

export const DealForm = observer(function DealForm({ current }: { current: CashDirection }): ReactNode {
  const root = useRoot();
  const deal = root.store(DealStore);
  const { direction, from, to } = current;
  const { agreed, change, due, unanswered, round } = deal;
  const { terms, rate = '', figures, side, typed, special } = deal.draft;
  const tenderedIn = due?.currency ?? from;

  // The caret follows the deal: to the sum tendered once the figures are agreed, and back for the next customer.
  const form = useRef<HTMLFormElement>(null);
  const wanted = agreed ? 'tendered' : side;
  const dialogOpen = modal.isOpen;
  useEffect(() => {
    if (!dialogOpen) form.current?.querySelector<HTMLElement>(`[name="${wanted}"]`)?.focus();
  }, [wanted, dialogOpen, from, to, round, deal.added]);

  async function goOn(): Promise<void> {
    if (form.current?.querySelector('[data-unreadable]')) return;
    if (!agreed) return deal.agree();
    await deal.book();
    if (deal.error?.code === 'id_required') modal.open(<CustomerDialog why={deal.error.message} />);
  }
  const add = (): void => deal.add();
  // The plus of the top row is the same key as the equals sign.
  useHotkeys({ Escape: () => deal.stepBack(), NumpadAdd: add, 'Shift+Equal': add, Equal: add });

  const amountField = (name: Side): ReactNode => {
    const { scale, asset } = name === 'give' ? from : to;
    const computed = figures ? trimmed(toDecimal(figures[name], scale)) : '';
    return (
      <AmountField
        label={t[name]}
        name={name}
        readOnly={deal.locked}
        scale={scale}
        unit={asset}
        value={side === name ? typed : computed}
        onChange={(amount) => deal.type(name, amount)}
      />
    );
  };
  const nextTier = terms && describeNextTier(root.catalogue, direction, terms, figures);
  const fee = isZero(direction.fee) ? '' : ` · ${common.fee} ${root.catalogue.money(direction.fee, to.code)}`;
  const label = agreed ? t.book : t.next;

  return (
    <Card
      title={titleOf(current)}
      description={`${special ? words.specialRate : common.rate}: ${rate}${fee}`}
      actions={
        <>
          <Button
            size="small"
            excludeFromTabOrder
            preventFocusOnPress
            aria-keyshortcuts="Plus"
            isDisabled={!deal.canAdd}
            onPress={add}
          >
            {receipt.addLine}
            <Kbd>+</Kbd>
          </Button>
          <HotButton
            chord="F5"
            size="small"
            excludeFromTabOrder
            isDisabled={!figures || deal.locked}
            onPress={() => modal.open(<SpecialRateDialog current={current} />)}
          >
            {words.specialRate}
          </HotButton>
        </>
      }
    >
      <form
        key={round}
        ref={form}
        className={styles.form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void goOn();
        }}
      >
        {amountField('give')}
        {amountField('get')}
        {direction.tiers?.length ? <p className={styles.nextTier}>{nextTier}</p> : null}
        <DealSums />
        <AmountField
          label={words.tendered}
          name="tendered"
          readOnly={deal.locked || (deal.added.length > 0 && !due)}
          scale={tenderedIn.scale}
          unit={tenderedIn.asset}
          value={deal.tendered}
          onChange={(amount) => deal.tender(amount)}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          error={
            change < 0n
              ? t.tooLittle(root.catalogue.money(toDecimal(-change, tenderedIn.scale), tenderedIn.code))
              : undefined
          }
        />
        <div className={styles.confirm}>
          <Button
            type="submit"
            wide
            size="large"
            variant={agreed ? 'primary' : 'secondary'}
            isPending={deal.pending && !unanswered}
            isDisabled={!unanswered && (!deal.canGoOn || change < 0n)}
          >
            {unanswered ? common.retry : label}
            <Kbd>Enter</Kbd>
          </Button>
        </div>
        <div className={styles.across}>
          <Status />
        </div>
      </form>
    </Card>
  );
});

import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useRef, useState, type ReactNode } from 'react';
import type { StaffClaim } from '#shared/claims/schemas';
import { awaitsCash } from '#shared/claims/visits';
import { MAX_SCALE, type Decimal } from '#shared/money/amount';
import { Failure, type Reply } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Grow, Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { readClaimReference } from '../claims/claim-reference';
import { useScans } from '../claims/scans';
import { blankId, shownIdOf } from '../customers/id-fields';
import { Sums, ToGive, ToTake, type Handover } from './cash-sums';
import { CustomerIdFields } from './customer-id-fields';
import { receiptTitle } from './figures';
import { t } from './receipt-texts';
import { ScannedCode } from './scanned-code';
import { words } from './slip-texts';
import { t as desk } from './texts';

type Served = Reply<'desk.serveVisit'>;

export function canServe({ status, deposit, received }: StaffClaim): boolean {
  return awaitsCash({ status, paysCash: deposit === null, hasPaid: !isZero(received) });
}

/** Closes the dialog and goes to the claim's page. */
function useOpenClaim({ uuid }: StaffClaim): () => void {
  const root = useRoot();
  const close = useCloseModal();
  return () => {
    close();
    void root.navigate(`/desk/claims/${uuid}`);
  };
}

const VisitSums = observer(function VisitSums({
  claim: { payout, to, get },
  withheld,
  ...handover
}: Handover & { claim: Pick<StaffClaim, 'payout' | 'to' | 'get'>; withheld?: boolean }): ReactNode {
  return (
    <Grid columns={2}>
      <ToTake {...handover} />
      {payout ? (
        <Sums label={t.toTransfer} tone="neutral" sums={[{ currency: to, amount: get }]} />
      ) : (
        <ToGive cash={handover.cash} withheld={withheld} />
      )}
    </Grid>
  );
});

function nextStepOf({ status, needsSecondPerson }: StaffClaim): string {
  if (needsSecondPerson) return t.secondPersonNext;
  return status === 'received' ? t.sendNext : t.checkFirst;
}

/** Stays on the screen while the cash is counted out. */
const Outcome = observer(function Outcome({ claim, receipt }: Served): ReactNode {
  const close = useCloseModal();
  const openClaim = useOpenClaim(claim);
  const { cash, tender } = receipt.joint ?? { cash: receipt.cash };
  const done = claim.status === 'completed';
  return (
    <Dialog wide title={t.booking(claim.number)}>
      <Notice
        tone={done || claim.status === 'received' ? 'success' : 'warning'}
        title={desk.booked(receiptTitle(receipt))}
      >
        {!done && nextStepOf(claim)}
      </Notice>
      <VisitSums claim={claim} cash={cash} tender={tender} />
      <Row justify="end">
        <Button variant="primary" autoFocus onPress={done ? close : openClaim}>
          {done ? t.done : t.openClaim}
        </Button>
      </Row>
    </Dialog>
  );
});

const Counter = observer(function Counter({
  claim,
  onServed,
}: {
  claim: StaffClaim;
  onServed: (served: Served) => void;
}): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  const openClaim = useOpenClaim(claim);
  const submit = useRef<HTMLButtonElement>(null);
  const { from, to } = claim;
  const params = { uuid: claim.uuid };
  const paysOutCash = claim.payout === null;
  const scanned = root.store(ScannedCode).for(claim.uuid);

  /** All that the customer has, if that is less than was booked. */
  const [brought, setBrought] = useState<Decimal>();
  // It watches no topic: figures that have been read out change only after a refusal that says so.
  const preview = useQuery('desk.previewVisit', { params, body: { give: brought } });
  const terms = preview.data;
  const changeFrom = (tendered: Decimal): Big =>
    new Big(terms && tendered ? tendered : 0).minus(terms && tendered ? terms.give : 0);
  const shortage = (tendered: Decimal): string | false =>
    changeFrom(tendered).lt(0) && desk.tooLittle(catalogue.money(changeFrom(tendered).abs().toFixed(), from));

  const form = useForm({
    initial: { ...blankId, tendered: '', code: scanned },
    // The sum starts blank on purpose: a ready figure would be confirmed without counting the cash.
    required: paysOutCash ? ['code', 'tendered'] : ['tendered'],
    validate: ({ tendered }) => ({ tendered: shortage(tendered) }),
    async submit({ tendered, code, ...id }, send) {
      if (!terms || preview.pending || preview.error) return;
      // A whole ticket typed into the field has the claim's number before its code.
      const pickupCode = paysOutCash ? (readClaimReference(code)?.pickupCode ?? code) : undefined;
      const body = { give: terms.give, get: terms.get, tendered, pickupCode, customer: shownIdOf(id) };
      try {
        onServed(await send('desk.serveVisit', { params, body }));
      } catch (thrown) {
        if (Failure.from(thrown).code === 'rate_changed') preview.refresh();
        throw thrown;
      }
    },
  });
  useScans(({ number, pickupCode = '' }) => number === claim.number && form.set('code', pickupCode));

  // While its answer is lost, the booking's own payment may be why the figures can no longer be read.
  const obstacle = form.pending ? undefined : preview.error;
  const { tendered } = form.values;
  const change = changeFrom(tendered);
  const currency = catalogue.currency(from);
  const cash =
    terms && !obstacle
      ? [
          { currency: from, amount: terms.give },
          ...(terms.needsSecondPerson ? [] : [{ currency: to, amount: `-${terms.get}` }]),
        ]
      : [];
  const fee = isZero(claim.fee) ? '' : ` · ${common.fee} ${catalogue.money(claim.fee, to)}`;
  const tenderedField = form.field('tendered');
  return (
    <Dialog
      wide
      title={t.booking(claim.number)}
      description={`${common.rate}: ${catalogue.rate({ ...(terms ?? claim), from, to })}${fee}`}
    >
      <Form form={form}>
        {obstacle && <Notice tone="danger">{obstacle.message}</Notice>}
        {terms && (terms.lapsed || terms.give !== claim.give) && (
          <Notice tone="warning" title={terms.lapsed ? t.lapsed : t.smaller}>
            {t.wasBooked(catalogue.money(claim.give, from), catalogue.money(claim.get, to))}
          </Notice>
        )}
        {terms?.needsSecondPerson && <Notice tone="warning">{t.secondPersonAhead}</Notice>}
        <VisitSums
          claim={{ ...claim, ...terms }}
          cash={cash}
          tender={change.gt(0) ? { currency: from, amount: tendered, change: change.toFixed() } : null}
          withheld={form.intention.unanswered}
        />
        <Grid columns={2} align="start">
          <AmountField
            label={words.tendered}
            scale={currency?.scale ?? MAX_SCALE}
            unit={currency?.asset}
            autoFocus
            {...tenderedField}
            onChange={(amount) => {
              tenderedField.onChange(amount);
              setBrought(undefined);
            }}
          />
          {paysOutCash && (
            <TextField label={t.pickupCode} maxLength={40} {...form.field('code', 'pickupCode')} />
          )}
          <CustomerIdFields form={form} />
        </Grid>
        <Row>
          {tenderedField.error && change.lt(0) && (
            <Button
              onPress={() => {
                setBrought(tendered);
                form.set('tendered', tendered);
                submit.current?.focus();
              }}
            >
              {t.exchangeLess(catalogue.money(tendered, from))}
            </Button>
          )}
          <Grow />
          <Button variant="quiet" onPress={openClaim}>
            {t.openClaim}
          </Button>
          <SubmitButton ref={submit} isDisabled={obstacle !== undefined}>
            {desk.book}
          </SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
});

/** Serves a cash booking like a walk-in: the sum handed over, the change, and one receipt. */
export function ServeDialog({ claim }: { claim: StaffClaim }): ReactNode {
  const [served, setServed] = useState<Served>();
  return served ? <Outcome {...served} /> : <Counter claim={claim} onServed={setServed} />;
}

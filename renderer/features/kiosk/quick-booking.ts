import { action, makeObservable, observableRef } from 'mobx';
import { inBranch } from '#shared/rates/pricing';
import type { Direction } from '#shared/rates/schemas';
import { FormState } from '../../data/form-state';
import type { Send } from '../../data/intention';
import type { Root } from '../../stores/root';
import { cashSum, type Booking, type CashSum } from '../cash/cash-sum';
import { t as cashTexts } from '../cash/texts';
import { Captcha } from '../checkout/captcha';

/** Cash for cash in three steps: a price, a sum and the confirmation. */
export class QuickBooking {
  readonly form: FormState<{ amount: string }> = new FormState({
    initial: { amount: '' },
    required: ['amount'],
    validate: () => ({ amount: this.sum ? this.sum.obstacle : cashTexts.closed }),
    submit: (_values, send) => this.place(send),
  });
  /** The price that the visitor has seen. A newer one needs their consent. */
  private agreed: Direction | undefined;
  private readonly captcha = new Captcha();

  constructor(
    private readonly root: Root,
    readonly booking: Booking,
    private readonly open: (path: string) => Promise<void>,
  ) {
    this.agreed = this.current;
    makeObservable<this, 'agreed'>(this, { agreed: observableRef, agree: action });
    if (root.catalogue.settings?.captchaClaim) this.captcha.prepare();
  }

  /** At the present price. Undefined once the direction has closed. */
  get sum(): CashSum | undefined {
    return this.sumAt(this.current);
  }

  /** Whether the price has moved under the typed amount. */
  get hasMoved(): boolean {
    const [seen, now] = [this.sumAt(this.agreed)?.exchange, this.sum?.exchange];
    return now !== undefined && (seen?.give !== now.give || seen.get !== now.get);
  }

  agree(): void {
    this.agreed = this.current;
  }

  private get current(): Direction | undefined {
    const { from, to, branch } = this.booking;
    const listed = this.root.catalogue.direction(from.code, to.code);
    return listed && inBranch(listed, branch.id);
  }

  private sumAt(direction: Direction | undefined): CashSum | undefined {
    return direction && cashSum(this.root.catalogue, this.booking, direction, this.form.values.amount);
  }

  private async place(send: Send): Promise<void> {
    if (!this.sum || this.hasMoved) return;
    const { from, to, give, get } = this.sum.exchange;
    const captcha = this.root.catalogue.settings?.captchaClaim ? await this.captcha.take() : null;
    const body = { from, to, give, get, branchId: this.booking.branch.id, captcha };
    const { uuid } = await send('claims.place', { body });
    await this.open(`/claim/${uuid}`);
  }
}

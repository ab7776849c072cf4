import { action, makeObservable, observableRef, runInAction } from 'mobx';
import type { NewClaim } from '#shared/claims/calls';
import { trimmed } from '#shared/money/amount';
import type { Currency, QuoteReply } from '#shared/rates/schemas';
import { Failure, type Reply } from '../../data/client';
import { FormState } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { Query } from '../../data/query';
import { common } from '../../i18n/common';
import type { Root } from '../../stores/root';
import { emailProblem } from '../../ui/email-field';
import { keepCard } from '../cards/keep-card';
import { payoutOf } from '../claims/payout';
import { payoutProblems } from '../claims/payout-fields';
import { PromocodeEntry } from '../loyalty/promocode-entry';
import type { Ask } from '../rates/ask';
import { Captcha } from './captcha';
import { t } from './texts';

const blank = {
  account: '',
  holder: '',
  memo: '',
  cardId: null as number | null,
  saveCard: false,
  email: '',
  payerName: '',
  payerCard: '',
  branchId: null as number | null,
};
export type Details = typeof blank;

/** A claim before it is placed. What was typed is kept while the customer goes back to change the sum. */
export class CheckoutStore {
  ask: Ask | undefined = undefined;
  /** The figures that the customer has seen and not objected to. Only these are ever sent. */
  agreed: QuoteReply | undefined = undefined;
  /** The promo code that `agreed` includes. */
  private agreedCode: string | undefined = undefined;
  private agreedBranch: number | null = null;
  /** The service's figures for the ask as of now. */
  readonly current = new Query<Reply<'calculator.quote'>>();
  readonly promocode: PromocodeEntry = new PromocodeEntry(this);
  readonly captcha = new Captcha();
  readonly form = new FormState<Details>({
    initial: blank,
    validate: ({ cardId, email, branchId, payerName, payerCard, ...payout }) => ({
      ...(cardId === null && payoutProblems(this.to, payout)),
      email: email.trim() ? emailProblem(email) : this.needsEmail && common.required,
      payerName: this.asksPayer && !payerName.trim() && common.required,
      payerCard: this.asksPayerCard && !/^\d{4}$/.test(payerCard) && t.fourDigits,
      branchId: this.inCash && branchId === null && t.chooseBranch,
    }),
    submit: (details, send) => this.place(details, send),
  });

  constructor(private readonly root: Root) {
    makeObservable(this, { ask: observableRef, agreed: observableRef, open: action, agree: action });
  }

  get from(): Currency | undefined {
    return this.ask && this.root.catalogue.currency(this.ask.from);
  }

  get to(): Currency | undefined {
    return this.ask && this.root.catalogue.currency(this.ask.to);
  }

  /** Whether either side is cash, which takes a visit to a branch. */
  get inCash(): boolean {
    return this.from?.kind === 'cash' || this.to?.kind === 'cash';
  }

  /** Cash for cash is settled face to face. A promo code's uses are counted by the e-mail. */
  get needsEmail(): boolean {
    return this.from?.kind !== 'cash' || this.to?.kind !== 'cash' || this.promocode.applied !== undefined;
  }

  get asksPayer(): boolean {
    const { from, root } = this;
    return from?.kind === 'bank' && Boolean(root.catalogue.settings?.askPayerFor?.includes(from.code));
  }

  get asksPayerCard(): boolean {
    return this.asksPayer && this.from?.requisite === 'card';
  }

  get branchId(): number | null {
    return this.inCash ? this.form.values.branchId : null;
  }

  /** Whether the agreed figures are another branch's. */
  get branchChanged(): boolean {
    return this.agreedBranch !== this.branchId;
  }

  /** The figures that wait for consent, if the rate has moved. */
  get moved(): QuoteReply | undefined {
    const [agreed, current] = [this.agreed, this.current.data];
    if (!agreed || !current) return undefined;
    const same = (['give', 'get'] as const).every((side) => trimmed(agreed[side]) === trimmed(current[side]));
    return same ? undefined : current;
  }

  /** The code that the agreed figures counted on, if the service has refused it since. */
  get refusedCode(): string | undefined {
    return this.promocode.applied ? undefined : this.agreedCode;
  }

  open(ask: Ask): void {
    const { form, root } = this;
    const branchId = ask.branchId ?? root.state.branchId;
    const branches = root.catalogue.settings?.branches ?? [];
    const branch = branches.length === 1 ? branches[0] : branches.find(({ id }) => id === branchId);
    const samePayout = ask.to === this.ask?.to;
    form.reset({
      ...(samePayout ? form.values : blank),
      email: form.values.email,
      branchId: branch?.id ?? form.values.branchId,
    });
    this.ask = ask;
    this.agreed = undefined;
    this.current.data = undefined;
    this.current.error = undefined;
    void this.current.load(async () => {
      const figures = await this.promocode.quote(ask);
      if (this.ask === ask && !this.agreed) this.agree(figures);
      return figures;
    });
  }

  agree(figures: QuoteReply): void {
    this.agreed = figures;
    this.agreedCode = this.promocode.applied;
    this.agreedBranch = this.branchId;
  }

  /** New figures that come from entering a promo code need no further consent. */
  adopt(figures: QuoteReply): void {
    this.current.set(figures);
    this.agree(figures);
  }

  private async place(details: Details, send: Send): Promise<void> {
    const { ask, agreed } = this;
    if (!ask || !agreed || this.moved) return;
    if (this.promocode.unapplied) {
      await this.promocode.form.submit();
      return;
    }
    const request: NewClaim = {
      from: ask.from,
      to: ask.to,
      give: agreed.give,
      get: agreed.get,
      email: details.email.trim() || undefined,
      promocode: this.promocode.applied,
      payout: this.to?.kind === 'cash' || details.cardId ? null : payoutOf(details),
      cardId: details.cardId,
      payer: this.asksPayer
        ? { name: details.payerName, card: this.asksPayerCard ? details.payerCard : undefined }
        : undefined,
      branchId: this.branchId,
    };
    try {
      const { uuid } = await this.sendWithCaptcha(request, send);
      if (details.saveCard && request.payout) keepCard({ ...request.payout, currency: request.to });
      await this.root.navigate(`/claim/${uuid}`);
      runInAction(() => this.form.reset({ ...blank, email: details.email }));
      this.promocode.clear();
    } catch (thrown) {
      if (this.promocode.dropIfRefused(thrown)) this.current.refresh();
      else if (thrown instanceof Failure && thrown.code === 'rate_changed')
        this.current.set(thrown.reply.quote as QuoteReply);
      else throw thrown;
    }
  }

  private async sendWithCaptcha(request: NewClaim, send: Send): Promise<{ uuid: string }> {
    const captcha = this.root.catalogue.settings?.captchaClaim ? await this.captcha.take() : null;
    try {
      return await send('claims.place', { body: { ...request, captcha } });
    } catch (thrown) {
      // The proof may have gone stale while the form was open, or been asked for only just now.
      if (!(thrown instanceof Failure && thrown.fields.captcha)) throw thrown;
      return send('claims.place', { body: { ...request, captcha: await this.captcha.take() } });
    }
  }
}

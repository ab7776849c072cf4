import { action, makeObservable, observable } from 'mobx';
import { canonicalCode } from '#shared/loyalty/codes';
import { call, Failure, type Reply } from '../../data/client';
import { FormState } from '../../data/form-state';
import type { Ask } from '../rates/ask';

type Quote = Reply<'calculator.quote'>;

function quote(
  { from, to, side, amount }: Ask,
  branchId: number | null,
  promocode: string | undefined,
): Promise<Quote> {
  return call('calculator.quote', { body: { from, to, [side]: amount, branchId, promocode } });
}

/** The promo code of a checkout: what is typed, and the one that the figures include. */
export class PromocodeEntry {
  applied: string | undefined = undefined;
  readonly form = new FormState({
    initial: { promocode: '' },
    required: ['promocode'],
    submit: ({ promocode }) => this.change(canonicalCode(promocode)),
  });

  /** `adopt` is given the figures that a new code, or none, brings. */
  constructor(
    private readonly checkout: {
      ask: Ask | undefined;
      branchId: number | null;
      adopt: (figures: Quote) => void;
    },
  ) {
    makeObservable<this, 'take'>(this, {
      applied: observable,
      take: action,
      dropIfRefused: action,
      clear: action,
    });
  }

  /** Typed, and neither applied nor refused yet. */
  get unapplied(): boolean {
    return !this.applied && !this.form.problems.promocode && this.form.values.promocode.trim() !== '';
  }

  /** With the code, or without it if it has stopped working since it was applied. */
  async quote(ask: Ask): Promise<Quote> {
    try {
      return await quote(ask, this.checkout.branchId, this.applied);
    } catch (thrown) {
      if (!this.dropIfRefused(thrown)) throw thrown;
      return quote(ask, this.checkout.branchId, undefined);
    }
  }

  /** If the service refused the code, shows why beside its field and returns true. */
  dropIfRefused(thrown: unknown): boolean {
    const reason = thrown instanceof Failure && thrown.fields.promocode?.join(' ');
    if (!reason) return false;
    this.applied = undefined;
    if (this.form.values.promocode) this.form.problems = { promocode: reason };
    return true;
  }

  async change(code: string | undefined): Promise<void> {
    const { ask } = this.checkout;
    const figures = ask && (await quote(ask, this.checkout.branchId, code));
    if (figures && ask === this.checkout.ask) this.take(code, figures);
  }

  clear(): void {
    this.applied = undefined;
    this.form.reset();
  }

  private take(code: string | undefined, figures: Quote): void {
    if (code) this.applied = code;
    else this.clear();
    this.checkout.adopt(figures);
  }
}

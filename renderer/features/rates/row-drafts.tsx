import { makeAutoObservable, observable, runInAction } from 'mobx';
import { NOT_WARNED } from '#shared/api/fields';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { DirectionInput, OfficeDirection } from '#shared/rates/direction-calls';
import { call, Failure } from '../../data/client';
import { changedMeanwhile, differences } from '../../data/edit-form';
import { modal } from '../../ui/modal-store';
import { toast } from '../../ui/toast-store';
import { hasOwnRate, nameOfPair, termsOf } from './direction-terms';
import { GuardDialog } from './guard-dialog';
import { t } from './texts';

export type Figure = 'in' | 'out' | 'margin' | 'fee' | 'min' | 'max';

interface Draft {
  typed: Partial<Record<Figure, Decimal>>;
  /** The row when typing began. Later changes to it may be hidden by what was typed. */
  shown: OfficeDirection;
}

function figuresOf({ rate, margin, fee, min, max }: OfficeDirection): Record<Figure, Decimal> {
  return { ...rate, margin, fee, min, max };
}

/** What has been typed into the table and not saved. It outlives paging, searching and a reload of the rows. */
export class RowDrafts {
  private readonly drafts = observable.map<string, Draft>([], { deep: false });
  private readonly failures = observable.map<string, Failure>([], { deep: false });

  constructor() {
    makeAutoObservable<this, 'drafts' | 'failures'>(this, {
      drafts: false,
      failures: false,
      has: false,
      figureOf: false,
      errorOf: false,
    });
  }

  has(row: OfficeDirection): boolean {
    return this.drafts.has(nameOfPair(row));
  }

  figureOf(row: OfficeDirection, figure: Figure): Decimal {
    return this.drafts.get(nameOfPair(row))?.typed[figure] ?? trimmed(figuresOf(row)[figure]);
  }

  errorOf(row: OfficeDirection, figure: Figure): string | undefined {
    const fields = this.failures.get(nameOfPair(row))?.fields;
    return (fields?.[figure] ?? fields?.[`rate.${figure}`])?.join(' ');
  }

  type(row: OfficeDirection, figure: Figure, value: Decimal): void {
    const key = nameOfPair(row);
    const { typed, shown = row } = this.drafts.get(key) ?? {};
    this.drafts.set(key, { typed: { ...typed, [figure]: value }, shown });
    this.failures.delete(key);
  }

  discard(row: OfficeDirection): void {
    this.drafts.delete(nameOfPair(row));
    this.failures.delete(nameOfPair(row));
  }

  /** Carries a draft over to the row as it now stands. A figure that a colleague has changed shows their value. */
  private moveOnto(current: OfficeDirection): void {
    const key = nameOfPair(current);
    const draft = this.drafts.get(key);
    if (!draft) return;
    const changed = differences(figuresOf(draft.shown), figuresOf(current));
    const kept = Object.entries(draft.typed).filter(([figure]) => !(figure in changed));
    if (kept.length === 0) this.discard(current);
    else this.drafts.set(key, { typed: Object.fromEntries(kept), shown: current });
  }

  /** Sends the row with what was typed into it. Never rejects. */
  async save(
    row: OfficeDirection,
    onSaved: (saved: OfficeDirection) => void,
    more?: Partial<DirectionInput>,
  ): Promise<void> {
    const key = nameOfPair(row);
    const draft = this.drafts.get(key);
    const { in: rateIn = row.rate.in, out = row.rate.out, ...figures } = draft?.typed ?? {};
    const shown = draft?.shown ?? row;
    const body = {
      ...termsOf(row),
      ...(hasOwnRate(row) && { rate: { in: rateIn, out } }),
      ...figures,
      ...more,
    };
    const send = async (overrule?: Partial<DirectionInput>): Promise<void> => {
      const params = { from: row.from, to: row.to };
      const request = { params, body: { ...body, shown, warned: NOT_WARNED, ...overrule } };
      const saved = await call('office.setDirection', request).catch((thrown: unknown) => {
        const current = changedMeanwhile(thrown, shown);
        if (current) {
          this.moveOnto(current);
          onSaved(current);
        }
        throw thrown;
      });
      onSaved(saved);
      toast.success(t.savedRow(key));
      // More may have been typed while the request was out.
      const left = this.drafts.get(key);
      if (left === draft) this.discard(row);
      else if (left) runInAction(() => this.drafts.set(key, { ...left, shown: saved }));
    };
    await send().catch((thrown: unknown) => {
      const failure = Failure.from(thrown);
      if (failure.code === 'confirm_required') {
        modal.open(<GuardDialog failure={failure} canMirror={hasOwnRate(row)} send={send} />);
      } else {
        runInAction(() => this.failures.set(key, failure));
        toast.error(Object.values(failure.fields)[0]?.[0] ?? failure.message);
      }
    });
  }
}

import { makeAutoObservable, observable, runInAction } from 'mobx';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { DirectionInput, OfficeDirection } from '#shared/rates/direction-calls';
import { call, Failure } from '../../data/client';
import { modal } from '../../ui/modal-store';
import { toast } from '../../ui/toast-store';
import { nameOfPair, termsOf } from './direction-terms';
import { GuardDialog } from './guard-dialog';
import { t } from './texts';

export type Figure = 'in' | 'out' | 'margin' | 'fee' | 'min' | 'max';
type Draft = Partial<Record<Figure, Decimal>>;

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
    return this.drafts.get(nameOfPair(row))?.[figure] ?? trimmed({ ...row, ...row.rate }[figure]);
  }

  errorOf(row: OfficeDirection, figure: Figure): string | undefined {
    const fields = this.failures.get(nameOfPair(row))?.fields;
    return (fields?.[figure] ?? fields?.[`rate.${figure}`])?.join(' ');
  }

  type(row: OfficeDirection, figure: Figure, value: Decimal): void {
    const key = nameOfPair(row);
    this.drafts.set(key, { ...this.drafts.get(key), [figure]: value });
    this.failures.delete(key);
  }

  discard(row: OfficeDirection): void {
    this.drafts.delete(nameOfPair(row));
    this.failures.delete(nameOfPair(row));
  }

  /** Sends the row with what was typed into it. Never rejects. */
  async save(
    row: OfficeDirection,
    onSaved: (saved: OfficeDirection) => void,
    more?: Partial<DirectionInput>,
  ): Promise<void> {
    const key = nameOfPair(row);
    const draft = this.drafts.get(key);
    const { in: rateIn = row.rate.in, out = row.rate.out, ...figures } = draft ?? {};
    const body = { ...termsOf(row), ...(!row.source && { rate: { in: rateIn, out } }), ...figures, ...more };
    const send = async (overrule?: Partial<DirectionInput>): Promise<void> => {
      const params = { from: row.from, to: row.to };
      onSaved(await call('office.setDirection', { params, body: { ...body, ...overrule } }));
      toast.success(t.savedRow(key));
      // More may have been typed while the request was out.
      if (this.drafts.get(key) === draft) this.discard(row);
    };
    await send().catch((thrown: unknown) => {
      const failure = Failure.from(thrown);
      if (failure.code === 'confirm_required') {
        modal.open(<GuardDialog failure={failure} canMirror={!row.source} send={send} />);
      } else {
        runInAction(() => this.failures.set(key, failure));
        toast.error(Object.values(failure.fields)[0]?.[0] ?? failure.message);
      }
    });
  }
}

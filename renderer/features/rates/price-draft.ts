import { makeAutoObservable, observable, observableRef, runInAction } from 'mobx';
import { NOT_WARNED } from '#shared/api/fields';
import type { PriceList, PriceListInput, PriceListPreview } from '#shared/rates/price-list-calls';
import type { ListSide } from '#shared/rates/schemas';
import { call, Failure, onStale } from '../../data/client';
import { Query } from '../../data/query';
import type { CatalogueStore } from '../../stores/catalogue-store';
import {
  applyEdit,
  faultsOf,
  linesOf,
  requestOf,
  sameSetting,
  sides,
  type Edit,
  type Faults,
  type Line,
  type Setting,
} from './price-line';

/** What the service said of a row: at one of its cells, or of the whole. */
type Remarks = Faults & { row?: string; warning?: string };

export type Outcome = 'saved' | 'stopped' | PriceListPreview;

/** One list, the main one or a branch's, with what has been typed into it. A keystroke touches one line. */
export class PriceDraft {
  readonly list = new Query<PriceList>();
  /** By asset. */
  readonly edits = observable.map<string, Edit>([], { deep: false });
  readonly remarks = observable.map<string, Remarks>([], { deep: false });
  pending = false;
  /** Why the last save failed, where no row is to blame. */
  error: Failure | undefined = undefined;
  /** A save was tried, so a half-typed row is now a fault. */
  private insisting = false;

  constructor(
    private readonly catalogue: Pick<CatalogueStore, 'currencies'>,
    readonly branchId: number | undefined,
  ) {
    makeAutoObservable<this, 'catalogue'>(this, {
      catalogue: false,
      list: false,
      edits: false,
      remarks: false,
      error: observableRef,
      wanted: false,
      faults: false,
      isChanged: false,
      isOvertaken: false,
    });
  }

  /** In the order of the office's currencies, so that a row stays in place when it gets its first prices. */
  get lines(): Line[] {
    const order = this.catalogue.currencies.filter(({ kind }) => kind === 'cash').map(({ asset }) => asset);
    const lines = this.list.data ? linesOf(this.list.data) : [];
    return lines
      .filter(({ stored }) => this.branchId === undefined || stored.manner !== 'off')
      .sort((one, other) => order.indexOf(one.asset) - order.indexOf(other.asset));
  }

  get changed(): Line[] {
    return this.lines.filter((line) => this.isChanged(line));
  }

  get overtaken(): Line[] {
    return this.changed.filter((line) => this.isOvertaken(line));
  }

  get unsaved(): boolean {
    return this.list.data ? this.changed.length > 0 : this.edits.size > 0;
  }

  wanted(line: Line): Setting {
    return applyEdit(line, this.edits.get(line.asset)).wanted;
  }

  isChanged(line: Line): boolean {
    const edit = this.edits.get(line.asset);
    if (!edit) return false;
    const { wanted, unreadable } = applyEdit(line, edit);
    return Object.keys(unreadable).length > 0 || line.apart.length > 0 || !sameSetting(wanted, line.stored);
  }

  /** Whether a colleague has saved the row since it was first edited here. */
  isOvertaken(line: Line): boolean {
    return this.isChanged(line) && this.edits.get(line.asset)?.revision !== line.revision;
  }

  /** On the way down a column, a new buy price may pass the old sell price. That is no fault until the save. */
  faults(line: Line): Faults {
    if (!this.isChanged(line)) return {};
    const { wanted, unreadable } = applyEdit(line, this.edits.get(line.asset));
    if (Object.keys(unreadable).length > 0) return unreadable;
    const { buy, sell } = this.remarks.get(line.asset) ?? {};
    return { buy, sell, ...(this.insisting && requestOf(line.asset, wanted) && faultsOf(wanted)) };
  }

  /** Keeps the list current until the returned function is called. */
  follow(): () => void {
    void this.list.load(() => call('office.priceList', { query: { branchId: this.branchId } }));
    return onStale({ topics: ['rates', 'market', 'catalogue'] }, this.list.refresh);
  }

  /** Without `text`, the cell goes back to its price. */
  type(line: Line, side: ListSide, text?: string): void {
    const edit = this.editOf(line);
    this.put(line, { ...edit, typed: { ...edit.typed, [side]: text } });
  }

  set(line: Line, setting: Setting): void {
    this.put(line, { revision: this.editOf(line).revision, setting, typed: {} });
  }

  keepMine(): void {
    for (const line of this.overtaken) this.put(line, { ...this.editOf(line), revision: line.revision });
  }

  discard(lines: readonly Line[] = this.lines): void {
    for (const { asset } of lines) {
      this.edits.delete(asset);
      this.remarks.delete(asset);
    }
    this.error = undefined;
    if (this.changed.length === 0) this.insisting = false;
  }

  /**
   * Saves every changed row or none. If a guard has questions, resolves with them; saving again with their `warned`
   * overrules those and no others. Never rejects.
   */
  async save(warned?: string): Promise<Outcome> {
    if (this.pending || this.changed.length === 0) return 'stopped';
    this.remarks.clear();
    Object.assign(this, { insisting: true, error: undefined });
    const faulty = this.changed.some((line) => sides.some((side) => this.faults(line)[side]));
    if (faulty || this.overtaken.length > 0) return 'stopped';
    const body = { ...this.request(), confirm: warned !== undefined, warned: warned ?? NOT_WARNED };
    this.pending = true;
    try {
      return await this.send(body);
    } catch (thrown) {
      this.fail(Failure.from(thrown), body);
      return 'stopped';
    } finally {
      runInAction(() => (this.pending = false));
    }
  }

  private editOf(line: Line): Edit {
    const edit = this.edits.get(line.asset);
    return edit && this.isChanged(line) ? edit : { typed: {}, ...edit, revision: line.revision };
  }

  private put({ asset }: Line, edit: Edit): void {
    if (this.pending) return;
    this.edits.set(asset, edit);
    this.remarks.delete(asset);
    this.error = undefined;
  }

  private request(): Pick<PriceListInput, 'branchId' | 'rows' | 'remove'> {
    const requests = this.changed.map((line) => ({ line, row: requestOf(line.asset, this.wanted(line)) }));
    return {
      branchId: this.branchId,
      rows: requests.flatMap(({ line, row }) => (row ? [{ ...row, revision: line.revision }] : [])),
      remove: requests.flatMap(({ line, row }) => (row ? [] : [line.asset])),
    };
  }

  private async send(body: PriceListInput): Promise<Outcome> {
    try {
      const saved = await call('office.savePriceList', { body });
      runInAction(() => {
        this.list.set(saved);
        this.discard();
      });
      return 'saved';
    } catch (thrown) {
      if (!(thrown instanceof Failure && thrown.code === 'confirm_required')) throw thrown;
    }
    const preview = await call('office.previewPriceList', { body });
    for (const { asset, message } of preview.warnings) if (asset) this.remark(asset, 'warning', message);
    return preview;
  }

  private remark(asset: string, where: keyof Remarks, message: string): void {
    const remarks = this.remarks.get(asset);
    this.remarks.set(asset, { ...remarks, [where]: [remarks?.[where], message].filter(Boolean).join(' ') });
  }

  private fail(failure: Failure, { rows }: PriceListInput): void {
    const { current } = failure.reply as { current?: PriceList };
    if (current) this.list.set(current);
    for (const [path, messages] of Object.entries(failure.fields)) {
      const [, index, field] = path.split('.');
      const row = path.startsWith('rows.') ? rows[Number(index)] : undefined;
      if (row) this.remark(row.asset, sides.find((side) => side === field) ?? 'row', messages.join(' '));
    }
    if (this.remarks.size === 0 && this.overtaken.length === 0) this.error = failure;
  }
}

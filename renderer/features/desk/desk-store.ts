import { makeObservable, observable, observableRef, reaction, runInAction } from 'mobx';
import type { Shift, TillDocument } from '#shared/desk/schemas';
import { call, Failure, onStale, type Reply } from '../../data/client';
import { Query } from '../../data/query';
import type { Root } from '../../stores/root';
import { CashCount } from './cash-count';
import { hasPrinter, printDocument, type Output } from './papers';

const NO_SHIFT: Reply<'desk.ownShift'> = { shift: null, cash: [], recent: [] };

/** The cashier's own shift, kept live, and its papers. */
export class DeskStore {
  readonly own = new Query<Reply<'desk.ownShift'>>();
  /** A document that stands in the books but did not come out of the printer. */
  unprinted: { document: TillDocument; reason: string } | undefined = undefined;
  /** The ended transfers whose news the cashier has dismissed. */
  readonly seenTransits = observable.set<number>();

  private readonly counts = new Map<string, CashCount>();
  private readonly stops: (() => void)[];

  constructor(private readonly root: Root) {
    makeObservable(this, { unprinted: observableRef });
    this.stops = [
      onStale({ topics: ['till', 'queue', 'catalogue'] }, this.own.refresh),
      reaction(
        () => this.own.data?.recent,
        (recent = [], before) => {
          // Whatever moved the till is printed: a deal, a claim's cash, a transfer from another desk.
          const newest = before?.[0]?.id ?? 0;
          if (before) void this.printNew(recent.filter(({ id }) => id > newest).toReversed());
        },
      ),
    ];
    void this.reload();
  }

  get shift(): Shift | null | undefined {
    return this.own.data?.shift;
  }

  get recent(): readonly TillDocument[] {
    return this.own.data?.recent ?? [];
  }

  reload(): Promise<void> {
    const { session } = this.root;
    return this.own.load(async () => (session.may('work-till') ? call('desk.ownShift') : NO_SHIFT));
  }

  /** A count under way is kept while the cashier looks at another page. */
  countFor(purpose: string): CashCount {
    const count = this.counts.get(purpose) ?? new CashCount();
    this.counts.set(purpose, count);
    return count;
  }

  forgetCount(purpose: string): void {
    this.counts.delete(purpose);
  }

  forgetCounts(): void {
    this.counts.clear();
  }

  async print(document: TillDocument, output: Output = 'print'): Promise<void> {
    await printDocument(document, this.root.catalogue.settings?.office.baseCurrency, output);
    if (this.unprinted?.document.id === document.id) runInAction(() => (this.unprinted = undefined));
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private async printNew(documents: TillDocument[]): Promise<void> {
    if (documents.length === 0 || !(await hasPrinter())) return;
    const papers = new Map(documents.map((document) => [document.joint?.firstId ?? document.id, document]));
    for (const document of papers.values()) {
      await this.print(document).catch((thrown: unknown) =>
        runInAction(() => (this.unprinted = { document, reason: Failure.from(thrown).message })),
      );
    }
  }
}

import { autorun, observable, runInAction } from 'mobx';
import { busyWhile } from '../../data/busy';
import type { Root } from '../../stores/root';
import { PriceDraft } from './price-draft';
import type { Edit } from './price-line';

const STORAGE_KEY = 'price-drafts';

/** Stands for the main list where a branch's id would. */
export const MAIN_LIST = 0;

type Kept = [branchId: number, edits: [asset: string, Edit][]][];

/** The main list and each branch's. What is typed into them outlives leaving the page and a reload, until the logout. */
export class PriceListStore {
  private readonly drafts = observable.map<number, PriceDraft>([], { deep: false });
  private readonly stops: (() => void)[];

  constructor(private readonly root: Root) {
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as Kept;
    for (const [branchId, edits] of kept) runInAction(() => this.draft(branchId).edits.replace(edits));
    const keep = (): void => {
      const edits: Kept = [...this.drafts].map(([id, draft]) => [id, draft.unsaved ? [...draft.edits] : []]);
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(edits));
    };
    this.stops = [autorun(keep), busyWhile(() => this.unsaved.length > 0)];
  }

  /** The lists that have unsaved changes, by their branch's id. */
  get unsaved(): number[] {
    const branches = this.root.catalogue.branches;
    return [MAIN_LIST, ...branches.map(({ id }) => id)].filter((id) => this.drafts.get(id)?.unsaved);
  }

  draft(branchId: number): PriceDraft {
    const known = this.drafts.get(branchId);
    if (known) return known;
    const draft = new PriceDraft(this.root.catalogue, branchId === MAIN_LIST ? undefined : branchId);
    runInAction(() => this.drafts.set(branchId, draft));
    return draft;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    sessionStorage.removeItem(STORAGE_KEY);
  }
}

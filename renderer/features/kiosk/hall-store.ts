import { makeAutoObservable, observableRef } from 'mobx';
import type { Branch } from '#shared/rates/schemas';
import type { Root } from '../../stores/root';
import type { Booking } from '../cash/cash-sum';
import type { ClaimReference } from '../claims/claim-reference';
import { searchOf } from '../rates/ask';
import { attend } from './attend';
import { QuickBooking } from './quick-booking';
import { TicketSearch } from './ticket-search';

type Step = 'prices' | QuickBooking | TicketSearch;

/** The kiosk's own screens. They are kept here, so that what was typed outlives the idle warning that covers them. */
export class HallStore {
  /** Null while the ordinary pages are in view. */
  step: Step | null = null;

  constructor(private readonly root: Root) {
    makeAutoObservable<this, 'root'>(this, { step: observableRef, root: false });
  }

  /** The one that a manager chose, or the office's only one. The demo's kiosk stands in its first. */
  get branch(): Branch | undefined {
    const { catalogue, state } = this.root;
    const branches = catalogue.settings?.branches ?? [];
    if (state.branchId !== undefined) return branches.find(({ id }) => id === state.branchId);
    return branches.length === 1 || catalogue.settings?.office.demo ? branches[0] : undefined;
  }

  showPrices(): Promise<void> {
    return this.show('prices');
  }

  /** A kiosk that does not know its branch hands over to the calculator, which asks. */
  book(touched: Omit<Booking, 'branch'>): Promise<void> {
    const { branch } = this;
    if (branch)
      return this.show(new QuickBooking(this.root, { ...touched, branch }, (path) => this.leaveFor(path)));
    const { from, to, side } = touched;
    return this.leaveFor(`/${searchOf({ from: from.code, to: to.code, side, amount: '' })}`);
  }

  async findTicket(scanned?: ClaimReference): Promise<void> {
    const search = new TicketSearch((path) => this.leaveFor(path), scanned);
    await this.show(search);
    if (scanned) await search.form.submit();
  }

  async leaveFor(path: string): Promise<void> {
    await this.root.navigate(path);
    await this.show(null);
  }

  private show(step: Step | null): Promise<void> {
    this.step = step;
    return attend();
  }
}

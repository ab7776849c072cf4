import { observable } from 'mobx';

/** Whether the panel holds a vendor's page. Its fields are out of the window's sight, so a kiosk's keyboard goes by this. */
export const vendorPageIsOpen = observable.box(false);

/** What differs for a page between a desktop, a kiosk and a browser. */
export interface Capabilities {
  /** Staff sign in here, and the office is set up here. */
  staffWork: boolean;
  chooseOffice: boolean;
  /** A link opens in another program or tab. */
  openLinks: boolean;
  /** So does a wallet's link, such as `bitcoin:`. The app hands only web addresses to the system. */
  openWallets: boolean;
  saveFiles: boolean;
  /** A page may put the focus in a field: no keyboard then rises to cover it. */
  autoFocus: boolean;
  /** A chat vendor's page is shown in the chat's panel. Otherwise the panel links to it. */
  hostVendorChat: boolean;
  /** The page's own address can be given to another person. */
  shareAddress: boolean;
}

export const capabilitiesOf = {
  desktop: {
    staffWork: true,
    chooseOffice: true,
    openLinks: true,
    openWallets: false,
    saveFiles: true,
    autoFocus: true,
    hostVendorChat: true,
    shareAddress: false,
  },
  kiosk: {
    staffWork: true,
    chooseOffice: false,
    openLinks: false,
    openWallets: false,
    saveFiles: false,
    autoFocus: false,
    hostVendorChat: true,
    shareAddress: false,
  },
  browser: {
    staffWork: false,
    chooseOffice: false,
    openLinks: true,
    openWallets: true,
    saveFiles: true,
    autoFocus: false,
    hostVendorChat: false,
    shareAddress: true,
  },
} satisfies Record<string, Capabilities>;

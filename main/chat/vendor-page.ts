import { type BrowserWindow, type Rectangle, type WebContents, WebContentsView } from 'electron';
import { within } from '../deadline';

const LOAD_TIMEOUT_MS = 20_000;
const COMMAND_KEYS: Partial<Record<string, string>> = { erase: 'Backspace', enter: 'Enter' };
const WEB_PAGE = /^https?:/;
/** Chat widgets build their frames out of these too. */
const WEB_FRAME = /^(https?|about|blob|data):/;

/** The page may move about its own site. It cannot become a browser, which matters on a kiosk. */
function confine(contents: WebContents): void {
  // In place of the rule for the app's own pages, which lets no web page go anywhere.
  contents.removeAllListeners('will-navigate');
  contents.on('will-frame-navigate', (event) => {
    const allowed = event.isMainFrame
      ? WEB_PAGE.test(event.url) && new URL(event.url).origin === contents.mainFrame.origin
      : WEB_FRAME.test(event.url);
    if (!allowed) event.preventDefault();
  });
  contents.on('will-redirect', (event) => {
    if (!WEB_PAGE.test(event.url)) event.preventDefault();
  });
}

/** Whether a page came, rather than a failure or a server's error page. Its images may still be on their way. */
function load(contents: WebContents, url: string): Promise<boolean> {
  const answered = new Promise<boolean>((resolve) => {
    contents.once('did-navigate', (_event, _url, status) => resolve(status >= 200 && status < 400));
    contents.loadURL(url).catch(() => resolve(false));
  });
  return within(LOAD_TIMEOUT_MS, answered, () => false);
}

/** A chat vendor's web page. It has no preload script, and so no bridge; like every session, its own gets no permission. */
export class VendorPage {
  readonly loaded: Promise<boolean>;
  readonly destroyed: Promise<void>;
  readonly #window: BrowserWindow;
  readonly #view: WebContentsView;
  readonly #contents: WebContents;

  constructor(window: BrowserWindow, partition: string, url: string) {
    this.#window = window;
    this.#view = new WebContentsView({
      webPreferences: {
        partition,
        sandbox: true,
        contextIsolation: true,
        disableDialogs: true,
        spellcheck: false,
        devTools: false,
        focusOnNavigation: false,
      },
    });
    this.#contents = this.#view.webContents;
    this.#view.setVisible(false);
    window.contentView.addChildView(this.#view);
    confine(this.#contents);
    // Tab never leaves a view, so the keyboard needs another way out.
    this.#contents.on('before-input-event', (_event, { key }) => {
      if (key === 'Escape') window.webContents.focus();
    });
    this.destroyed = new Promise((resolve) => this.#contents.once('destroyed', () => resolve()));
    this.loaded = load(this.#contents, url);
  }

  get isAlive(): boolean {
    return !this.#contents.isDestroyed() && !this.#contents.isCrashed();
  }

  show(bounds: Rectangle, focus: boolean): void {
    this.#view.setBounds(bounds);
    this.#view.setVisible(true);
    if (focus) this.#contents.focus();
  }

  type(key: string): void {
    if (!this.isAlive) return;
    // The press on the drawn key took the focus away.
    this.#contents.focus();
    const keyCode = COMMAND_KEYS[key];
    if (!keyCode) return void this.#contents.insertText(key);
    this.#contents.sendInputEvent({ type: 'keyDown', keyCode });
    if (key === 'enter') this.#contents.sendInputEvent({ type: 'char', keyCode: '\r' });
    this.#contents.sendInputEvent({ type: 'keyUp', keyCode });
  }

  hide(): void {
    if (this.isAlive && this.#contents.isFocused()) this.#window.webContents.focus();
    this.#view.setVisible(false);
  }

  destroy(): void {
    if (!this.#window.isDestroyed()) {
      this.hide();
      this.#window.contentView.removeChildView(this.#view);
    }
    if (!this.#contents.isDestroyed()) this.#contents.close();
  }
}

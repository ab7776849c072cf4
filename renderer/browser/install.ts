import { browserBridge } from './bridge';

// Browsers give locks, random keys and the clipboard to secure pages alone.
if (!window.isSecureContext) {
  document.body.textContent = 'Этот сайт работает только по HTTPS. This site works over HTTPS only.';
  throw new Error('The site needs HTTPS');
}
window.obmen = browserBridge();

import './typeface.css';
import { browserBridge } from './bridge';

function stop(message: string): never {
  document.body.textContent = message;
  throw new Error(message);
}

// Browsers give locks, random keys and the clipboard to secure pages alone.
if (!window.isSecureContext) stop('Этот сайт работает только по HTTPS. This site works over HTTPS only.');
// With cookies blocked, storage is closed too, and a claim would be lost at the first reload.
if (!navigator.cookieEnabled) stop('Разрешите этому сайту cookie. Allow cookies for this site.');
window.obmen = browserBridge();

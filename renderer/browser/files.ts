import type { Printout } from '#shared/printing/front-calls';

const KEEP_MS = 60_000;

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Opens the browser's print dialog, which can save a PDF. */
export function print({ name, html }: Printout): void {
  document.querySelector('iframe[name=printout]')?.remove();
  const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce;
  const frame = Object.assign(document.createElement('iframe'), {
    name: 'printout',
    title: name,
    ariaHidden: 'true',
    tabIndex: -1,
  });
  frame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0';
  // The frame is under the page's content policy.
  frame.srcdoc = `<!doctype html><title>${name}</title>${html.replace('<style>', `<style nonce="${nonce}">body { max-width: 80mm }`)}`;
  frame.addEventListener('load', () => frame.contentWindow?.print());
  document.body.append(frame);
}

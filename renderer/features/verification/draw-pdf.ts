import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist';
// oxlint-disable-next-line import/default -- Vite makes the default export
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?worker&url';

const PAGE_SIDE_PIXELS = 2000;

GlobalWorkerOptions.workerSrc = workerUrl;

/** Draws one page, and says how many there are. The file is a stranger's, so none of its scripts or links comes alive. */
export async function drawPdf(
  bytes: Uint8Array,
  pageNumber: number,
  canvas: HTMLCanvasElement,
): Promise<number> {
  // The worker takes over the buffer that it is given. The content policy allows neither eval nor WebAssembly.
  const loading = getDocument({ data: bytes.slice(), isEvalSupported: false, useWasm: false });
  try {
    const pdf = await loading.promise;
    const page = await pdf.getPage(pageNumber);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: PAGE_SIDE_PIXELS / Math.max(width, height) });
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport }).promise;
    return pdf.numPages;
  } finally {
    await loading.destroy();
  }
}

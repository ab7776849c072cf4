import type { Page } from '@playwright/test';

/** From a cause to the end of the frame that shows its result, in milliseconds. */
export interface Lap {
  /** The wall clock at the end, for a cause in another process. */
  endedAt: number;
  sinceInput: number;
}

/** Does `act`, and waits for the first frame drawn after the text or value of `selector` has changed. */
export async function lap(page: Page, selector: string, act: () => Promise<unknown>): Promise<Lap> {
  // A string, because tsx adds helpers to a function that the page does not have.
  const armed = await page.evaluateHandle<{ done: Promise<Lap> }>(`({ done: new Promise((resolve) => {
    const read = () => {
      const element = document.querySelector(${JSON.stringify(selector)});
      return element?.value ?? element?.textContent;
    };
    const before = read();
    let inputAt;
    for (const type of ['keydown', 'pointerup']) {
      addEventListener(type, (event) => (inputAt ??= event.timeStamp), { capture: true, once: true });
    }
    const watcher = new MutationObserver(() => {
      if (read() === before || read() === undefined) return;
      watcher.disconnect();
      // A task posted from a frame's callback runs once that frame's layout and paint are over.
      requestAnimationFrame(() => scheduler.postTask(
        () => resolve({ endedAt: Date.now(), sinceInput: performance.now() - inputAt }),
        { priority: 'user-blocking' },
      ));
    });
    watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }) })`);
  await act();
  const result = await armed.evaluate(({ done }) => done);
  await armed.dispose();
  return result;
}

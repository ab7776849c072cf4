import type { Page } from '@playwright/test';

/** Sideways scrolling, a hidden list, and text that its box cuts off or lets out. An ellipsis is a choice, and passes. */
export function layoutFlaws(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const flaws: string[] = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) flaws.push(`the page is ${scrollWidth - clientWidth} px too wide`);
    const keys = document.querySelector('[data-keyboard]')?.getBoundingClientRect();
    const list = document.querySelector('[data-placement]')?.getBoundingClientRect();
    if (keys && list && list.bottom > keys.top) flaws.push('an open list runs under the on-screen keyboard');
    for (const element of document.querySelectorAll<HTMLElement>('body *')) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(element);
      const text = element.innerText?.trim().replace(/\s+/g, ' ').slice(0, 60);
      // Text for screen readers alone lives in a box of one pixel.
      if (!text || element.clientWidth <= 1 || !element.checkVisibility()) continue;
      if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') continue;
      const holdsText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const tooWide = element.scrollWidth - element.clientWidth;
      const tooTall = element.scrollHeight - element.clientHeight;
      if (tooWide > 1 && (overflowX !== 'visible' || holdsText))
        flaws.push(`${tooWide} px too wide: ${text}`);
      if (tooTall > 1 && ['hidden', 'clip'].includes(overflowY))
        flaws.push(`${tooTall} px too tall: ${text}`);
    }
    return flaws;
  });
}

/** Russian in the English interface, apart from what is marked as Russian and what the office itself `wrote`. */
export async function untranslated(page: Page, wrote: string[]): Promise<string[]> {
  const texts = await page.evaluate(() =>
    // A page of the site keeps the title that it was sent with, unused, behind its own.
    [document.querySelector('title')!, ...document.querySelectorAll('body *')]
      .filter((element) => !element.closest('[lang=ru], textarea, noscript'))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
      ]),
  );
  return [...new Set(texts)]
    .filter((text) =>
      /\p{Script=Cyrillic}/u.test(wrote.reduce((rest, own) => rest.replaceAll(own, ''), text)),
    )
    .map((text) => `not in English: ${text.slice(0, 60)}`);
}

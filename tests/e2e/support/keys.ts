import { expect, type Locator, type Page } from '@playwright/test';

const MOST_STOPS = 200;

/** Works the app as a person with no mouse does. Nothing is focused, filled or clicked from outside. */
export function keysOf(page: Page) {
  const { keyboard } = page;

  /** Tabs forwards or backwards to `target`. A group of choices is entered by Tab and crossed by the arrows. */
  async function reach(target: Locator) {
    // Finding by role at each stop would be slow beside a long table.
    let handle = (await target.elementHandle())!;
    await handle.waitForElementState('enabled');
    await expect(page.locator(':focus'), 'the focus has fallen to the page').toBeAttached();
    for (let stop = 0; stop < MOST_STOPS; stop++) {
      const key = await handle.evaluate((element) => {
        const focused = document.activeElement!;
        if (!element.isConnected) return 'redrawn';
        if (focused === element) return null;
        const ahead = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        if (element.closest('[role=radiogroup]')?.contains(focused))
          return ahead ? 'ArrowRight' : 'ArrowLeft';
        return ahead ? 'Tab' : 'Shift+Tab';
      });
      if (!key) return;
      if (key === 'redrawn') handle = (await target.elementHandle())!;
      else await keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${String(target)}`);
  }

  async function press(target: Locator, key = 'Enter') {
    await reach(target);
    await keyboard.press(key);
  }

  /** The old page, with its own fields, stays on the screen until the new one's script has come. */
  async function open(navigation: Locator, name: string) {
    // A badge may follow the name.
    const link = navigation.getByRole('link', { name: new RegExp(`^${name}`) });
    await press(link);
    await expect(link).toHaveAttribute('aria-current', 'page');
  }

  return {
    reach,
    press,
    /** Presses a line of a menu, and then the tab of that line, if one is named. */
    async follow(menu: Locator, entry: string, tab?: string) {
      await open(menu, entry);
      if (tab) await open(page.getByRole('navigation', { name: entry, exact: true }), tab);
    },
    toggle: (target: Locator) => press(target, 'Space'),
    async fill(target: Locator, text: string) {
      await press(target, 'ControlOrMeta+KeyA');
      await (text ? keyboard.insertText(text) : keyboard.press('Delete'));
    },
    /** Opens a list and walks down to the option with this value or label. */
    async choose(target: Locator, wanted: string) {
      const option = target
        .locator(`option[value="${wanted}"]`)
        .or(target.getByText(wanted, { exact: true }));
      await expect(option).toBeAttached();
      await press(target, 'Space');
      await keyboard.press('Home');
      const steps = await option.evaluate((one: HTMLOptionElement) =>
        [...one.closest('select')!.options].filter(({ hidden }) => !hidden).indexOf(one),
      );
      for (let step = 0; step < steps; step++) await keyboard.press('ArrowDown');
      await keyboard.press('Enter');
    },
  };
}

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from './support/fixtures';
import { test } from './support/site';

test('a script in the window gets no further than the bridge', async ({ launch, office, site, folder }) => {
  const app = await launch({ office });
  const { page } = app;
  const local = path.join(folder, 'local.html');
  writeFileSync(local, '<h1>A local file</h1>');
  await page.getByLabel('Отдаёте').waitFor();

  await test.step('no Node, and no code made of text', async () => {
    const reach = await page.evaluate(async () => {
      const globals = ['require', 'process', 'module', 'Buffer', 'global', 'ipcRenderer', 'electron'];
      const inline = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
      document.head.append(inline);
      // oxlint-disable-next-line typescript/no-implied-eval -- that is what is tried
      setTimeout('window.ran = true');
      await new Promise((resolve) => setTimeout(resolve));
      return {
        globals: globals.filter((name) => name in window),
        bridge: Object.keys((window as any).obmen),
        ran: 'ran' in window,
      };
    });
    expect(reach).toEqual({ globals: [], bridge: ['call', 'front', 'onPush'], ran: false });
  });

  await test.step('no token in any answer, push or storage', async () => {
    const seen = await page.evaluate(async () => {
      const { obmen } = window as any;
      const all: unknown[] = [];
      obmen.onPush((push: unknown) => all.push(push));
      const login = { email: 'customer@example.com', password: 'demo-password', persistent: true };
      all.push(await obmen.front('/front-api/auth/login', login));
      all.push(await obmen.front('/front-api/auth/refresh'), await obmen.front('/front-api/app/state'));
      all.push(await obmen.call('users.me', {}));
      all.push(Object.entries(localStorage), Object.entries(sessionStorage), await indexedDB.databases());
      return JSON.stringify(all) + document.documentElement.outerHTML;
    });
    expect(seen).toContain('"status":"signed_in"');
    expect(seen).not.toMatch(/eyJ[\w-]+\.[\w-]+\./);
  });

  await test.step('no call outside the table, and no input outside its schema', async () => {
    const codeOf = (kind: string, name: unknown, input: unknown = {}) =>
      page.evaluate(
        async (sent) => (await (window as any).obmen[sent.kind](sent.name, sent.input)).error?.code,
        { kind, name, input },
      );
    const names = [
      'token.obtain',
      'token.refresh',
      '/api/v1/users/me/',
      site.url,
      '__proto__',
      'constructor',
    ];
    for (const name of [...names, ['users.me'], null]) {
      expect([name, await codeOf('call', name), await codeOf('front', name)]).toEqual([
        name,
        'forbidden',
        'forbidden',
      ]);
    }
    expect(await codeOf('call', 'claims.get', { params: { uuid: '../users/me' } })).toBe('invalid');
    expect(await codeOf('front', '/front-api/app/open-external', { url: pathToFileURL(local).href })).toBe(
      'invalid',
    );
  });

  await test.step('no connection, frame, window or permission', async () => {
    const reach = await page.evaluate(async (url) => {
      const load = (tag: string) =>
        new Promise((resolve) => {
          document.body.append(
            Object.assign(document.createElement(tag), { src: url, onload: resolve, onerror: resolve }),
          );
        });
      await Promise.all(['img', 'script', 'iframe'].map(load));
      return {
        fetch: await fetch(url, { mode: 'no-cors' }).catch(() => 'refused'),
        popup: window.open(url),
        webview: 'loadURL' in document.createElement('webview'),
        notifications: await Notification.requestPermission(),
        clipboard: await navigator.clipboard.readText().catch(() => 'refused'),
        camera: (await navigator.permissions.query({ name: 'camera' })).state,
      };
    }, site.url);
    expect(reach).toEqual({
      fetch: 'refused',
      popup: null,
      webview: false,
      notifications: 'denied',
      clipboard: 'refused',
      camera: 'denied',
    });
  });

  await test.step('no path outside the bundle', async () => {
    // The preload script lies two folders up from the assets, and would load as a script if it were served.
    const outside = [
      '../../preload',
      '..%2f..%2fpreload',
      '%2e%2e/%2e%2e/preload',
      '..%5c..%5cpreload',
      '..\\..\\preload',
    ];
    const own = await page.locator('script[type=module]').first().getAttribute('src');
    const loads = (src: string) =>
      page.evaluate(
        (href) =>
          new Promise((resolve) => {
            const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
            document.head.append(
              Object.assign(link, { onload: () => resolve(true), onerror: () => resolve(false) }),
            );
          }),
        src,
      );
    expect(await loads(`${own}?again`)).toBe(true);
    for (const way of outside) {
      const url = `app://obmen/assets/${way}/index.cjs`;
      expect([way, await loads(url)]).toEqual([way, false]);
      const served = await app.electron.evaluate(
        async ({ net }, asked) => (await net.fetch(asked)).text(),
        url,
      );
      expect(served).not.toContain('ipcRenderer');
    }
  });

  await test.step('no navigation away', async () => {
    for (const url of [site.url, pathToFileURL(local).href, 'app://elsewhere/']) {
      const stays = await app.electron.evaluate(async ({ BrowserWindow }, target) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]!;
        // Chromium itself refuses a file, on the console; the app refuses the rest.
        const refused = new Promise((resolve) => {
          webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
          webContents.on(
            'console-message',
            ({ message }) => message.includes('local resource') && resolve(true),
          );
        });
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
        return (await refused) && webContents.getURL();
      }, url);
      expect(stays).toBe('app://obmen/');
    }
    expect(site.requests).toEqual([]);
    expect(app.electron.windows()).toHaveLength(1);
  });
});

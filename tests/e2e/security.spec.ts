import { join } from 'node:path';
import { expectTitle, scenarioFile } from './support/document';
import { expect, test } from './support/test';

test('the page is sandboxed, and reaches only what the user chose', async ({ launch, folder }) => {
  const title = '<img src=x onerror=alert(1)>';
  const file = scenarioFile(folder, 'Stranger', { title, briefing: title });
  const other = scenarioFile(folder, 'Private');
  const { page, app } = await launch({ file });
  await expectTitle(page, title);
  const attempt = (...call) =>
    page.evaluate((call) => window.parapet.call(...call).then(JSON.stringify, ({ message }) => message), call);

  await test.step('no Node, and no script but our own', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
    const refused = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
          document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
        }),
    );
    expect([refused, await page.evaluate(() => window.ran)]).toEqual(['script-src-elem', undefined]);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  });

  await test.step('calls are checked', async () => {
    expect(await attempt('files', 'read', other)).toContain('did not choose');
    expect(await attempt('files', 'readCopy', other)).toContain('did not choose');
    expect(await attempt('files', 'save', { file: other, text: '', title: '', askWhere: false })).toContain(
      'did not choose',
    );
    expect(await attempt('files', 'save', { file: null, text: 7 })).toContain('invalid_type');
    expect(await attempt('files', 'constructor')).toContain('There is no call');
    await page.evaluate((path) => window.parapet.drop(new File([], path)), other);
    expect(await attempt('files', 'takeIncoming')).toBe('{"status":"cancelled"}');
  });

  await test.step('only the build is served', async () => {
    const status = (url) => page.evaluate((url) => fetch(url).then(({ status }) => status, String), url);
    expect(await status('/index.html')).toBe(200);
    expect(await status('/..%2fmain%2findex.js')).toBe(404);
    expect(await status(`file://${other}`)).toContain('Failed to fetch');
  });

  await test.step('no new windows and no permissions', async () => {
    expect(await page.evaluate(() => window.open('/index.html'))).toBeNull();
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  });

  await test.step('a page from elsewhere is not listened to', async () => {
    const answer = await app.evaluate(
      async ({ BrowserWindow }, preload) => {
        const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
        await stranger.loadURL('data:text/html,stranger');
        return stranger.webContents.executeJavaScript("parapet.call('files', 'recent').catch((e) => e.message)");
      },
      join(await app.evaluate(({ app }) => app.getAppPath()), 'out/preload/index.cjs'),
    );
    expect(answer).toContain('not a page of Parapet');
  });

  await test.step('no navigation', async () => {
    const prevented = await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows().find((window) => window.isVisible());
      void webContents.executeJavaScript("location.href = '/index.html?elsewhere'");
      return new Promise((resolve) => webContents.once('will-frame-navigate', (e) => resolve(e.defaultPrevented)));
    });
    expect(prevented).toBe(true);
  });
});

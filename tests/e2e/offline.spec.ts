import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { GameDriver } from './support/game';
import { savePdf } from './support/savePdf';
import { expect, test } from './support/test';

/** Every address that Chromium asked for, looked up or connected to, in any of its processes. */
function addressesIn(netLog: string) {
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const named = events.flatMap(({ params = {} }) => [params.url, params.host, params.address]);
  return named.filter((address) => typeof address === 'string' && !/^(app|data|blob):/.test(address));
}

test('a whole design, play and print run makes no network request', async ({ launch, folder }) => {
  const netLog = join(folder, 'net.json');
  const parapet = await launch({ args: [`--log-net-log=${netLog}`] });
  const { app, page, dialogs } = parapet;
  await app.evaluate(() => {
    globalThis.sockets = 0;
    process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++);
  });
  const game = new GameDriver(parapet);

  await page.locator('[data-sample=siege]').click();
  await game.map.ready();
  await game.map.drag([20, 68], [24, 60]);
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByLabel('Briefing').fill('Speling is not cheked, so no dictionary is fetched.');
  await dialogs.answer('save', join(folder, 'siege.parapet.json'));
  await parapet.menu('file.save');
  await expect.poll(() => parapet.title()).toBe('siege.parapet.json — Parapet');

  await parapet.menu('mode.print');
  await savePdf(parapet, join(folder, 'siege.pdf'));

  await parapet.menu('mode.design');
  await game.begin(/Umpire a real table/);
  await game.next(2);
  expect(await app.evaluate(() => globalThis.sockets)).toBe(0);

  // To show that both records work, the test now leaves a mark in each. Chromium's has no host in it:
  // looking up any name at all would start Chromium's own probe of the network.
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sockets = await app.evaluate(async ({ session }, port) => {
    await Promise.allSettled([
      fetch(`http://127.0.0.1:${port}/`),
      session.fromPartition('control').fetch('control:mark'),
    ]);
    return globalThis.sockets;
  }, server.address().port);
  server.close();
  await parapet.quit();

  expect(sockets).toBe(1);
  expect([...new Set(addressesIn(netLog))]).toEqual(['control:mark']);
  expect(readFileSync(join(parapet.userData, 'parapet.log'), 'utf8')).not.toContain('Refused a request');
});

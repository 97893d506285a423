import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { savedScenario } from './support/document';
import { savePdf } from './support/savePdf';
import { expect, ROOT, test } from './support/test';

const FUSE_ON = '1'.charCodeAt(0);

test('the packaged app, unpacked elsewhere, opens a sample, saves and prints', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'Only Linux gets an archive from `npm run package`.');
  test.slow();
  const dist = join(folder, 'dist');
  execFileSync(process.execPath, ['out/main/package.js', dist], { cwd: ROOT });
  const archive = readdirSync(dist).find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', join(dist, archive)], { cwd: folder });
  const home = join(folder, archive.replace('.tar.gz', ''));
  const executable = join(home, 'parapet');
  expect(readdirSync(join(home, 'resources')).sort()).toEqual(['LICENSE', 'app.asar', 'licences']);

  const wire = await getCurrentFuseWire(executable);
  const fuses = {
    [Fuse.RunAsNode]: false,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: false,
    [Fuse.EnableNodeCliInspectArguments]: false,
    [Fuse.GrantFileProtocolExtraPrivileges]: false,
    [Fuse.EnableEmbeddedAsarIntegrityValidation]: true,
    [Fuse.OnlyLoadAppFromAsar]: true,
  };
  for (const [fuse, on] of Object.entries(fuses)) expect(wire[fuse] === FUSE_ON, Fuse[fuse]).toBe(on);
  // Playwright needs this one; the copy differs from the release in nothing else.
  await flipFuses(executable, { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true });

  const parapet = await launch({ executable });
  expect(await parapet.app.evaluate(({ app }) => app.getAppPath())).toBe(join(home, 'resources/app.asar'));
  await parapet.page.locator('[data-sample=siege]').click();
  const file = join(folder, 'siege.parapet.json');
  await parapet.dialogs.answer('save', file);
  await parapet.menu('file.save');
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(savedScenario(file).units.length).toBeGreaterThan(0);

  await parapet.menu('mode.print');
  await savePdf(parapet, join(folder, 'siege.pdf'));
  expect(readFileSync(join(folder, 'siege.pdf'), 'latin1')).toMatch(/^%PDF-/);
});

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { translate } from '@shared/locale/translate';
import { readUserFile } from '../../../electron/disk/read';
import { writeAtomically, writeUserFile } from '../../../electron/disk/write';

vi.mock('node:fs/promises', { spy: true });

const root = fs.mkdtempSync(join(tmpdir(), 'parapet-disk-'));
fs.chmodSync(root, 0o755);
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

function oldFile() {
  const folder = fs.mkdtempSync(join(root, 'case-'));
  const path = join(folder, 'моя осада.json');
  fs.writeFileSync(path, 'old');
  return { folder, path, text: () => fs.readFileSync(path, 'utf8') };
}
// Windows has no modes, pipes or `ulimit`.
const isPosix = process.platform !== 'win32';
const said = (outcome) => translate(outcome.problem, 'en');

test('writes to one file land in the order asked, and leave nothing else behind', async () => {
  const { folder, path, text } = oldFile();
  await Promise.all(['x'.repeat(5_000_000), 'second', 'last'].map((data) => writeAtomically(path, data)));
  expect(text()).toBe('last');
  expect(fs.readdirSync(folder)).toHaveLength(1);
});

test('a failed write does not stop the next', async () => {
  const { path, text } = oldFile();
  const results = await Promise.allSettled([writeAtomically(path, 7), writeAtomically(path, 'new')]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(text()).toBe('new');
});

test.runIf(isPosix)('a link is followed, and the mode is kept', async () => {
  const { folder, path, text } = oldFile();
  fs.chmodSync(path, 0o660);
  fs.symlinkSync(path, join(folder, 'link'));
  await writeAtomically(join(folder, 'link'), 'new');
  expect([text(), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o660]);
  expect(fs.lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
});

test('a virtual drive that gives no real paths is saved to all the same', async () => {
  const { path, text } = oldFile();
  realpath.mockRejectedValueOnce(Object.assign(new Error(), { code: 'EISDIR' }));
  await writeAtomically(path, 'new');
  expect(text()).toBe('new');
});

test("what a crash left is swept up, but not another program's write in progress", async () => {
  const { folder, path } = oldFile();
  for (const name of ['.parapet-1-old.tmp', '.parapet-2-new.tmp', 'mine.tmp']) fs.writeFileSync(join(folder, name), '');
  for (const name of ['.parapet-1-old.tmp', 'mine.tmp']) fs.utimesSync(join(folder, name), 1, 1);
  await writeAtomically(path, 'new');
  expect(fs.readdirSync(folder).sort()).toEqual(['.parapet-2-new.tmp', 'mine.tmp', 'моя осада.json']);
});

test.runIf(isPosix)('a vanished folder, a folder and a pipe are named as such', async () => {
  const { folder, path } = oldFile();
  spawnSync('mkfifo', [join(folder, 'pipe')]);
  expect(said(await writeUserFile(join(folder, 'gone', 'a.json'), ''))).toBe(
    'Cannot save “a.json”: its folder does not exist.',
  );
  expect(said(await writeUserFile(folder, ''))).toContain('it is a folder');
  expect(said(await readUserFile(join(folder, 'pipe')))).toContain('not an ordinary file');
  fs.truncateSync(path, 2 ** 31);
  expect(said(await readUserFile(path))).toContain('limit of 64 MB');
});

describe.runIf(isPosix)('in a process that the system really refuses', () => {
  const NOBODY = 65534;
  beforeAll(async () => {
    await build({
      configFile: false,
      logLevel: 'silent',
      resolve: { alias: { '@shared': join(process.cwd(), 'shared') } },
      ssr: { noExternal: true },
      build: {
        ssr: 'electron/disk/write.ts',
        outDir: join(root, 'writer'),
        rolldownOptions: { output: { entryFileNames: 'write.mjs' } },
      },
    });
  });

  /** Root ignores permissions, so the child gives it up first. */
  function saveUnprivileged(path, limit = 'unlimited') {
    const script = `
      const { writeUserFile } = await import(process.argv[1]);
      process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => undefined); // A full disk sends no signal.
      if (process.getuid() === 0) { process.setgroups([]); process.setgid(${NOBODY}); process.setuid(${NOBODY}); }
      console.log(JSON.stringify(await writeUserFile(process.argv[2], 'x'.repeat(100000))));`;
    const node = [process.execPath, '--input-type=module', '-e', script, join(root, 'writer/write.mjs'), path];
    return JSON.parse(spawnSync('sh', ['-c', `ulimit -f ${limit}; exec "$@"`, 'sh', ...node]).stdout);
  }

  test.each([
    { place: 'a writable place takes the new file', folderMode: 0o777, fileMode: 0o666 },
    { place: 'a read-only file stays whole', folderMode: 0o777, fileMode: 0o444, cause: 'read-only' },
    { place: 'a read-only folder stays whole', folderMode: 0o555, fileMode: 0o666, cause: 'read-only' },
    {
      place: 'running out of room half-way leaves the old file',
      folderMode: 0o777,
      fileMode: 0o666,
      limit: 8,
      cause: 'full',
    },
  ])('$place', ({ folderMode, fileMode, limit, cause }) => {
    const { folder, path, text } = oldFile();
    fs.chmodSync(path, fileMode);
    fs.chmodSync(folder, folderMode);
    const outcome = saveUnprivileged(path, limit);
    fs.chmodSync(folder, 0o755);
    if (cause) expect(said(outcome)).toContain(cause);
    expect(text().length).toBe(cause ? 'old'.length : 100000);
    expect(fs.readdirSync(folder)).toHaveLength(1);
  });
});

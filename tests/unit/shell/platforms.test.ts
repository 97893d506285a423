import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { translate } from '@shared/locale/translate';
import { splitList } from '../../../electron/cli/command';
import { runEditor } from '../../../electron/cli/launch';
import { writeProblem } from '../../../electron/disk/problems';
import { chooseFileToSave } from '../../../electron/main/dialogs/choose';
import { kindOf } from '../../../electron/main/files/incoming';
import { printOnPaper } from '../../../electron/main/print/printing';
import { setMenu } from '../../../electron/main/shell/menu';

// Electron and the system's name are stood in for, so these show what Parapet asks of Windows and macOS.

const { electron, spawn, createSealedWindow } = vi.hoisted(() => ({
  electron: {
    app: { getPath: vi.fn(() => '') },
    dialog: { showSaveDialog: vi.fn(), showMessageBox: vi.fn() },
    Menu: { buildFromTemplate: vi.fn(), setApplicationMenu: vi.fn() },
  },
  spawn: vi.fn(),
  createSealedWindow: vi.fn(),
}));
vi.mock('electron', () => electron);
vi.mock('node:child_process', () => ({ spawn }));
vi.mock('../../../electron/runtime/find', () => ({ findElectron: () => 'electron.exe' }));
vi.mock('../../../electron/main/security', () => ({ createSealedWindow, loadPage: vi.fn() }));
vi.mock('../../../electron/main/bridge/router', () => ({}));
vi.mock('../../../electron/main/settings/store', () => ({
  settings: () => ({}),
  changeSettings: vi.fn(),
  t: (text) => translate(text, 'en'),
}));

const root = fs.mkdtempSync(join(tmpdir(), 'parapet-platforms-'));
const runOn = (value) => Object.defineProperty(process, 'platform', { value });
const { platform } = process;
afterEach(() => {
  runOn(platform);
  vi.resetAllMocks();
});
afterAll(() => fs.rmSync(root, { recursive: true }));

function saveAs(...typed) {
  for (const name of typed) electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(root, name) });
  return chooseFileToSave({}, { name: 'Осада', extension: 'parapet.json', filters: [{ extensions: ['json'] }] });
}

test.each([
  ['linux', 'Осада v2.final', 'Осада v2.final.parapet.json'],
  ['linux', 'Осада.parapet', 'Осада.parapet.json'],
  ['linux', 'Осада.json', 'Осада.json'],
  ['win32', 'Осада v2.final.json', 'Осада v2.final.parapet.json'],
  ['win32', 'Осада.Parapet.JSON', 'Осада.Parapet.JSON'],
])('on %s, %s is saved as %s', async (system, typed, saved) => {
  runOn(system);
  expect(await saveAs(typed)).toBe(join(root, saved));
});

test('a completed name that is taken goes back to the dialog', async () => {
  fs.writeFileSync(join(root, 'taken.v2.parapet.json'), '');
  expect(await saveAs('taken.v2', 'free')).toBe(join(root, 'free.parapet.json'));
});

test('with no Documents folder, saving starts in the home folder', async () => {
  electron.app.getPath.mockImplementation(() => {
    throw new Error("Failed to get 'documents' path");
  });
  await saveAs('a');
  expect(electron.dialog.showSaveDialog.mock.calls[0][1].defaultPath).toBe(join(homedir(), 'Осада.parapet.json'));
});

test.each([
  ['game', 'utf8', 'evening.json'],
  ['game', 'utf16le', 'evening'],
  ['scenario', 'utf8', 'siege.parapet-game.json'],
])('a %s in %s is known under the name %s', async (kind, encoding, name) => {
  fs.writeFileSync(
    join(root, name),
    fs.readFileSync(`tests/fixtures/formats/parapet-${kind}.v1.json`, 'utf8'),
    encoding,
  );
  expect(await kindOf(join(root, name))).toBe(kind);
});

test('on Windows, a file that Excel holds is not called read-only', () => {
  runOn('win32');
  const said = (syscall) => translate(writeProblem({ code: 'EPERM', syscall }, 'army.csv'), 'en');
  expect(said('rename')).toContain('another program is using it');
  expect(said('open')).toContain('read-only');
});

test("a Mac's menu has the roles for text, and a Window menu before Help", () => {
  runOn('darwin');
  const edit = { label: 'Edit', items: [{ id: 'edit.copy', label: 'Copy' }] };
  setMenu([edit, { label: 'Help', items: [] }], {});
  const [template] = electron.Menu.buildFromTemplate.mock.calls[0];
  expect(template.map(({ role, label }) => role ?? label)).toEqual(['appMenu', 'Edit', 'windowMenu', 'Help']);
  expect(template[1].submenu.map(({ role, id }) => role ?? id).join(' ')).toBe(
    'undo redo cut copy paste selectAll edit.copy',
  );
});

test('on Windows, printing says what to choose, and shows the window that owns the dialog', async () => {
  runOn('win32');
  const window = { once: vi.fn(), show: vi.fn(), removeMenu: vi.fn(), isDestroyed: () => true };
  const webContents = { once: vi.fn(), executeJavaScript: vi.fn(), print: (_, finish) => finish(true) };
  createSealedWindow.mockReturnValue({ ...window, webContents });
  const print = (response) => {
    electron.dialog.showMessageBox.mockResolvedValue({ response });
    const run = { parent: {}, signal: new AbortController().signal, onProgress: vi.fn() };
    return printOnPaper({ title: '', paper: 'A4', landscape: true, pages: [''] }, run);
  };
  expect((await print(1)).status).toBe('cancelled');
  expect(electron.dialog.showMessageBox.mock.calls[0][1].detail).toMatch(/A4 paper, landscape.*one-sided/);
  expect((await print(0)).status).toBe('done');
  expect(window.show).toHaveBeenCalledOnce();
});

test("on Windows, Electron's words pass through Node, and Ctrl+C asks it to quit", async () => {
  runOn('win32');
  const child = Object.assign(new EventEmitter(), { stderr: new PassThrough(), send: vi.fn(), kill: vi.fn() });
  spawn.mockReturnValue(child);
  const on = vi.spyOn(process, 'on').mockReturnThis();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());
  const status = runEditor([]);
  for (const byte of Buffer.from('Сбой')) child.stderr.write(Buffer.of(byte));
  await vi.waitFor(() => expect(write.mock.calls.join('')).toBe('Сбой'));
  on.mock.calls.find(([signal]) => signal === 'SIGINT')[1]();
  expect([child.send.mock.calls, child.kill.mock.calls]).toEqual([[['quit']], []]);
  child.emit('close', 130);
  expect(await status).toBe(130);
});

test.each(['map,forces', 'map forces', ' map, forces '])('the list %j has two entries', (words) => {
  expect(splitList(words)).toEqual(['map', 'forces']);
});

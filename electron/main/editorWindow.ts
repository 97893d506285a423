import { nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import icon from '../packaging/icons/icon.png?asset';
import { guardClosing } from './files/closing';
import { reloadAfterCrashes } from './files/crashes';
import { sendIncomingTo } from './files/incoming';
import { createSealedWindow, loadPage } from './security';
import { changeSettings, settings } from './settings/store';

const DEFAULT_SIZE = { width: 1360, height: 860 };
const MIN_SIZE = { minWidth: 960, minHeight: 560 };

/** The remembered place, pulled back onto a screen that is still there. */
function startBounds(): Partial<Rectangle> {
  const { x, y, width, height } = { x: undefined, y: undefined, ...DEFAULT_SIZE, ...settings().window };
  const area = screen.getDisplayMatching({ x: x ?? 0, y: y ?? 0, width, height }).workArea;
  const size = {
    width: Math.max(MIN_SIZE.minWidth, Math.min(width, area.width)),
    height: Math.max(MIN_SIZE.minHeight, Math.min(height, area.height)),
  };
  if (x === undefined || y === undefined) return size;
  return {
    ...size,
    x: Math.max(area.x, Math.min(x, area.x + area.width - size.width)),
    y: Math.max(area.y, Math.min(y, area.y + area.height - size.height)),
  };
}

export function openEditorWindow(): BrowserWindow {
  nativeTheme.themeSource = settings().theme;
  const window = createSealedWindow({
    ...startBounds(),
    ...MIN_SIZE,
    title: 'Parapet',
    // Elsewhere the icon is the program's own.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15171b' : '#ebe8e1',
  });
  if (settings().window?.maximised) window.maximize();
  window.on('close', () =>
    changeSettings({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } }),
  );
  window.on('page-title-updated', (event) => event.preventDefault());
  guardClosing(window);
  reloadAfterCrashes(window);
  sendIncomingTo(window);
  void loadPage(window, 'index.html');
  return window;
}

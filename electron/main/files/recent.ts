import { dirname } from 'node:path';
import type { RecentFile } from '@shared/bridge/files';
import { changeSettings, settings } from '../settings/store';
import { handleFor } from './handles';

const MOST_RECENT = 10;

export const recentFiles = (): RecentFile[] =>
  settings().recent.map((path) => ({ ...handleFor({ path, fingerprint: '' }), folder: dirname(path) }));

export function rememberRecent(path: string): void {
  const others = settings().recent.filter((other) => other !== path);
  changeSettings({ recent: [path, ...others].slice(0, MOST_RECENT), lastFolder: dirname(path) });
}

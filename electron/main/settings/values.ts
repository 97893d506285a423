import { THEMES, type Json, type Settings } from '@shared/bridge/settings';
import { LANGUAGES } from '@shared/locale/phrase';

export const SETTINGS_FORMAT = 'parapet-settings';
export const SETTINGS_VERSION = 1;

export interface WindowPlace {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
  readonly maximised: boolean;
}

export interface StoredSettings extends Settings {
  readonly format: typeof SETTINGS_FORMAT;
  readonly version: typeof SETTINGS_VERSION;
  readonly window?: WindowPlace;
  readonly lastFolder?: string;
  /** Paths, the latest first. */
  readonly recent: readonly string[];
}

const isRecord = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const pixels = (value: unknown): number | undefined =>
  typeof value === 'number' && Math.abs(value) < 100_000 ? Math.round(value) : undefined;

function windowPlace(value: unknown): WindowPlace | undefined {
  if (!isRecord(value)) return undefined;
  const [x, y, width, height] = [value.x, value.y, value.width, value.height].map(pixels);
  return width && height ? { x, y, width, height, maximised: value.maximised === true } : undefined;
}

/** Whatever is usable in a parsed settings file: one bad field does not cost the rest. Unknown fields are kept. */
export function settingsFrom(value: unknown): StoredSettings {
  const { format: _format, version: _version, ...fields } = isRecord(value) ? value : ({} as Record<string, Json>);
  return {
    format: SETTINGS_FORMAT,
    version: SETTINGS_VERSION,
    ...fields,
    language: LANGUAGES.find((language) => language === fields.language),
    theme: THEMES.find((theme) => theme === fields.theme) ?? 'system',
    preferences: isRecord(fields.preferences) ? fields.preferences : {},
    window: windowPlace(fields.window),
    lastFolder: isText(fields.lastFolder) ? fields.lastFolder : undefined,
    recent: Array.isArray(fields.recent) ? fields.recent.filter(isText) : [],
  };
}

import { join } from 'node:path';
import { app } from 'electron';

/** A path inside the folder where Parapet keeps its own data. */
export const dataPath = (...names: string[]): string => join(app.getPath('userData'), ...names);

/** A path inside the build. */
export const builtPath = (...names: string[]): string => join(app.getAppPath(), 'out', ...names);

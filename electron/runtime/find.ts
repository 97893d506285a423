import { join } from 'node:path';

export async function findElectron(): Promise<string> {
  return join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? '', 'electron');
}

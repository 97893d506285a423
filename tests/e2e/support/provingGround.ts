import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './launch';
import { MapDriver } from './map';

/** Opens a copy of a small table with a dragon, two walls, a tank and two men. */
export async function openProvingGround(launch, folder: string, options = {}) {
  const file = join(folder, 'proving-ground.parapet.json');
  copyFileSync(join(ROOT, 'tests/fixtures/try/proving-ground.parapet.json'), file);
  const parapet = await launch({ language: 'en', file, ...options });
  const map = new MapDriver(parapet.page);
  await map.ready();
  return { parapet, page: parapet.page, map, file };
}

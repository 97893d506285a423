import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MapDriver } from '../e2e/support/map';
import { ROOT } from '../e2e/support/test';

/** Writes a picture of the page, or of a part of it, into docs/images/. WebP keeps the docs small. */
export async function picture(page, name, part?) {
  await new MapDriver(page).frame();
  const png = await (part ?? page).screenshot();
  const url = await page.evaluate(
    async ([base64, format]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return canvas.toDataURL(`image/${format}`, 0.8);
    },
    [png.toString('base64'), name.split('.').at(-1)],
  );
  writeFileSync(join(ROOT, 'docs/images', name), Buffer.from(url.split(',')[1], 'base64'));
}

export const press = (page, role, name) => page.getByRole(role, { name, exact: true }).click();

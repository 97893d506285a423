import { existsSync } from 'node:fs';
import { expect, type Parapet } from './test';

/** Saves what Print mode shows as a PDF, and waits for the file. */
export async function savePdf({ page, dialogs }: Parapet, path: string) {
  await dialogs.answer('save', path);
  await page.getByRole('button', { name: 'Save PDF…', exact: true }).click();
  await expect.poll(() => existsSync(path), { timeout: 120_000 }).toBe(true);
}

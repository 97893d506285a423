import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails the test, without stopping it, on anything serious that axe finds in the page as it is. */
export async function expectAccessible(page: Page, place: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const root = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
    const { violations } = await window.axe.run(root, { resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`));
  });
  expect.soft(faults, place).toEqual([]);
}

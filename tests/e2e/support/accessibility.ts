import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails the test, without stopping it, on anything serious that axe finds within some parts, or in the page if there are none. */
export async function expectAccessible(
  page: Page,
  place: string,
  within = '.dialog-overlay:not(:has(~ .dialog-overlay))',
) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async (selector) => {
    const root = document.querySelector(selector) ? [...document.querySelectorAll(selector)] : document;
    const { violations } = await window.axe.run(root, { resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
      );
  }, within);
  expect.soft(faults, place).toEqual([]);
}

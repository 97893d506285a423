import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';

// For tests of what happens to a scenario, rather than of how it is edited.

export const documentStore = (page: Page) =>
  page.waitForFunction(() =>
    document.querySelector('#app').__vue_app__?.config.globalProperties.$pinia._s.get('document'),
  );

export const openScenario = async (page: Page) => (await documentStore(page)).evaluate((store) => store.scenario);

/** Makes one edit that replaces these fields of the open scenario. */
export const editScenario = async (page: Page, fields: object) =>
  (await documentStore(page)).evaluate((store, fields) => store.edit((old) => ({ ...old, ...fields })), fields);

export const expectTitle = (page: Page, title: string) =>
  expect.poll(async () => (await openScenario(page)).title).toBe(title);

export const smallScenario = (title: string) => ({
  format: 'parapet-scenario',
  version: 2,
  title,
  table: { width: 120, depth: 80 },
  terrain: [
    {
      id: 'wall',
      kind: 'wall',
      points: [
        [20, 30],
        [100, 30],
      ],
      thickness: 2,
      top: 12,
    },
  ],
});

/** Writes a small scenario and gives its path. */
export function scenarioFile(folder: string, title: string, fields: object = {}) {
  const path = join(folder, `${title}.parapet.json`);
  writeFileSync(path, JSON.stringify({ ...smallScenario(title), ...fields }));
  return path;
}

export const savedScenario = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

import { readFileSync } from 'node:fs';
import { readScenario } from '@shared/scenario/file';
import { layOutSheets } from '@shared/sheets/layOut';

export const EDITION = { paper: 'A4', language: 'en', date: '2026-03-09' };

export const drawPages = (scenario, request = {}) =>
  layOutSheets(scenario, { ...EDITION, sheet: 'scenario', ...request }).pages.map(({ draw }) => draw());

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };

/** The words of some pages, a space after each line. */
export const textOf = (...pages) =>
  [...pages.join('').matchAll(/<text[^>]*>(.*?)<\/text>/gs)]
    .map(([, line]) => line.replace(/<[^>]+>/g, '').replace(/&\w+;|&#39;/g, (entity) => ENTITIES[entity]))
    .join(' ')
    .replace(/\s+/g, ' ');

export const scene = (name) => readScenario(readFileSync(`tests/fixtures/scenes/${name}.parapet.json`, 'utf8')).value;

import { round, type Point } from '../geometry/vector';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Makes any text safe in XML or HTML. Characters that XML cannot hold at all are dropped. */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/[&<>"']/g, (sign) => ENTITIES[sign]!)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');

export type Attributes = Record<string, string | number | undefined | false>;

/** An SVG element. `content` is markup, so users' text must be escaped first. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    tag += ` ${key}="${typeof value === 'number' ? round(value, 4) : escapeMarkup(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

export const pathData = (runs: readonly (readonly Point[])[], end = ''): string =>
  runs.map((run) => `M${run.map(([x, y]) => `${round(x, 3)} ${round(y, 3)}`).join('L')}${end}`).join('');

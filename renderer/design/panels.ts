import type { Panel } from './panel';

export const PANELS = Object.values(
  import.meta.glob<Panel>('../**/*.panel.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

import type { Component } from 'vue';
import type { Wording } from '@shared/locale/phrase';

interface Extension {
  /** Lower comes first. */
  order: number;
  load(): Promise<{ default: Component }>;
}

/** The default export of a `*.panel.ts`: a tab of Design's right column. Its label is one short word. */
export interface Panel extends Extension {
  id: string;
  label: Wording;
  icon: Component;
}

/** The default export of an `*.inspector.ts`: a section at the inspector's end, shown while it applies. */
export interface InspectorSection extends Extension {
  applies(): boolean;
}

export const definePanel = (panel: Panel): Panel => panel;
export const defineInspectorSection = (section: InspectorSection): InspectorSection => section;

import type { ToolDefinition } from '@renderer/map/tool';

const found = import.meta.glob<ToolDefinition>('../**/*.tool.ts', { eager: true, import: 'default' });

export const findTool = (id: string): ToolDefinition | undefined => Object.values(found).find((tool) => tool.id === id);

/** Design's tools, in the order of the rail. */
export const TOOLS: readonly (ToolDefinition & { group: number })[] = Object.values(found)
  .filter(({ hidden }) => !hidden)
  .map((tool) => ({ ...tool, group: Math.floor(tool.order / 100) }))
  .sort((a, b) => a.order - b.order);

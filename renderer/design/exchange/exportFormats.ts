export const EXPORT_FORMATS = {
  png: { name: 'PNG', extension: 'png' },
  svg: { name: 'SVG', extension: 'svg' },
  vtt: { name: 'Universal VTT', extension: 'dd2vtt' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

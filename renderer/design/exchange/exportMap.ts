import { LIGHT, PAPER, type Palette } from '@shared/drawing/palette';
import { drawScenario } from '@shared/drawing/scene';
import type { Shape } from '@shared/drawing/shapes';
import { svgDocument } from '@shared/drawing/svg';
import { boxOf } from '@shared/geometry/box';
import { scale, type Point } from '@shared/geometry/vector';
import type { Language } from '@shared/locale/phrase';
import { withoutSecrets } from '@shared/scenario/objectives';
import { base64Of } from '@shared/scenario/pictureData';
import type { Scenario } from '@shared/scenario/types';
import { squaresOf, writeVtt } from '@shared/scenario/vtt/export';
import { captionOf } from '@shared/sheets/map/caption';
import { MAP_FONT, Painter } from '@renderer/map/surface/painter';
import type { ExportFormat } from './exportFormats';
import { dataUrlOfBlob, loadImage, paint } from '@renderer/ui/pictures';

export interface ExportOptions {
  format: ExportFormat;
  style: 'colour' | 'paper';
  units: boolean;
  text: boolean;
  grid: boolean;
  picture: boolean;
  /** The title and a key, under the table. */
  caption: boolean;
  /** Of the longer side. */
  pixels: number;
  square: number;
  eyeLevel: number;
}

/** Pens and letters are sized as if the longer side filled a screen this wide, whatever the export's resolution. */
const SCREEN_PIXELS = 1200;

const pixelOn = ({ table }: Scenario): number => Math.max(table.width, table.depth) / SCREEN_PIXELS;
const paletteOf = ({ style }: ExportOptions): Palette => (style === 'paper' ? PAPER : LIGHT);
const shownOf = (scenario: Scenario, { units }: ExportOptions): Scenario =>
  units ? withoutSecrets(scenario) : { ...scenario, units: [], zones: [], objectives: [], markers: [] };

const bandOf = (scenario: Scenario, options: ExportOptions, language: Language): ReturnType<typeof captionOf> =>
  options.caption
    ? captionOf(shownOf(scenario, options), paletteOf(options), language, pixelOn(scenario))
    : { shapes: [], depth: 0 };

/** What an export covers, in cm and in pixels. A VTT picture is whole squares of whole pixels. */
export function frameOf(scenario: Scenario, options: ExportOptions, language: Language): { cm: Point; pixels: Point } {
  const { table } = scenario;
  const { format, pixels, square } = options;
  if (format === 'vtt') {
    const squares = squaresOf(table, square);
    const perSquare = Math.max(1, Math.floor(pixels / Math.max(...squares)));
    return { cm: scale(squares, square), pixels: scale(squares, perSquare) };
  }
  const cm: Point = [table.width, table.depth + bandOf(scenario, options, language).depth];
  const side = (length: number): number => Math.max(1, Math.round((length * pixels) / Math.max(...cm)));
  return { cm, pixels: [side(cm[0]), side(cm[1])] };
}

function shapesOf(scenario: Scenario, options: ExportOptions, language: Language): Shape[] {
  const { text, grid, picture } = options;
  const look = { palette: paletteOf(options), language, text, grid, picture, reserves: true, names: true };
  return [...drawScenario(shownOf(scenario, options), look), ...bandOf(scenario, options, language).shapes];
}

export function mapSvg(scenario: Scenario, options: ExportOptions, language: Language): string {
  const [width, depth] = frameOf(scenario, options, language).cm;
  return svgDocument(shapesOf(scenario, options, language), {
    view: { at: [0, 0], width, depth },
    size: { width: `${width}cm`, height: `${depth}cm` },
    pixel: pixelOn(scenario),
    title: scenario.title,
  });
}

async function mapPng(scenario: Scenario, options: ExportOptions, language: Language): Promise<Blob> {
  const { cm, pixels } = frameOf(scenario, options, language);
  const picture = scenario.picture && (await loadImage(scenario.picture.data).catch(() => undefined));
  // A canvas does not wait for a font that the page has not needed yet.
  await Promise.all([400, 600].map((weight) => document.fonts.load(`${weight} 12px ${MAP_FONT}`, 'Aя')));
  const pixel = pixelOn(scenario);
  const view = { x: 0, y: 0, scale: 1 / pixel, ratio: (Math.max(...pixels) / Math.max(...cm)) * pixel };
  return paint(pixels, 'image/png', (context) => {
    context.fillStyle = '#ffffff';
    context.fillRect(0, 0, ...pixels);
    const painter = new Painter(context, view, boxOf([[0, 0], pixels]), () => picture);
    for (const shape of shapesOf(scenario, options, language)) painter.paint(shape);
  });
}

/** The contents of the exported file. */
export async function exportMap(
  scenario: Scenario,
  options: ExportOptions,
  language: Language,
): Promise<Uint8Array | string> {
  if (options.format === 'svg') return `${mapSvg(scenario, options, language)}\n`;
  const png = await mapPng(scenario, options, language);
  if (options.format === 'png') return new Uint8Array(await png.arrayBuffer());
  const pixelsPerSquare = frameOf(scenario, options, language).pixels[0] / squaresOf(scenario.table, options.square)[0];
  return writeVtt(scenario, { ...options, pixelsPerSquare }, base64Of(await dataUrlOfBlob(png)));
}

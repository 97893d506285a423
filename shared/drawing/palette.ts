import { clamp } from '../geometry/vector';
import type { Scenario } from '../scenario/types';

export interface Palette {
  /** Black and white: hatching and outlines do what colour and shadow do on a screen. */
  paper: boolean;
  /** Around the table. */
  surround: string;
  table: string;
  grid: string;
  ink: string;
  mutedInk: string;
  /** Behind letters and around markers. */
  halo: string;
  outline: string;
  /** The lowest and the tallest stone and timber. */
  stone: readonly [low: string, tall: string];
  timber: readonly [low: string, tall: string];
  shadowOpacity: number;
  accent: string;
  good: string;
  bad: string;
  doubt: string;
  /** For sides with no colour of their own, in order. */
  sides: readonly string[];
  /** How far a side's own colour is lightened, so that it shows on this table. */
  lightening: number;
  /** How far grounds and materials are dimmed, from 0 for daylight. */
  dusk: number;
}

export const LIGHT: Palette = {
  paper: false,
  surround: '#e3e1da',
  table: '#f5f3e7',
  grid: '#8b8f74',
  ink: '#22262e',
  mutedInk: '#666a70',
  halo: '#ffffff',
  outline: '#33373f',
  stone: ['#e6dfcd', '#454c5e'],
  timber: ['#f0cf94', '#9a6326'],
  shadowOpacity: 0.17,
  accent: '#2563d9',
  good: '#17834a',
  bad: '#d22f2f',
  doubt: '#b26a00',
  sides: ['#c63d33', '#2d6cc4', '#2f8f52', '#c08a12', '#8352bd', '#148c96'],
  lightening: 0,
  dusk: 0,
};

export const DARK: Palette = {
  paper: false,
  surround: '#14171b',
  table: '#313836',
  grid: '#a4b3a6',
  ink: '#eef0f2',
  mutedInk: '#a3a9b1',
  halo: '#171a1f',
  outline: '#101216',
  stone: ['#bbbcb4', '#545c6c'],
  timber: ['#e2bd7d', '#99692f'],
  shadowOpacity: 0.34,
  accent: '#6ea8ff',
  good: '#4fd08a',
  bad: '#ff6b63',
  doubt: '#f2b544',
  sides: ['#e8594d', '#5595ee', '#4bb673', '#e0ac35', '#a87ee0', '#35b5bf'],
  lightening: 0.2,
  dusk: 0.58,
};

export const PAPER: Palette = {
  paper: true,
  surround: '#ffffff',
  table: '#ffffff',
  grid: '#555555',
  ink: '#000000',
  mutedInk: '#444444',
  halo: '#ffffff',
  outline: '#000000',
  stone: ['#f2f2f2', '#8a8a8a'],
  timber: ['#ffffff', '#ffffff'],
  shadowOpacity: 0,
  accent: '#000000',
  good: '#000000',
  bad: '#000000',
  doubt: '#000000',
  sides: ['#3a3a3a', '#ffffff', '#a0a0a0', '#d8d8d8', '#6c6c6c'],
  lightening: 0,
  dusk: 0,
};

const channels = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** The colour a share of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + (target[index]! - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A daylight colour as a palette shows it. What stands up from the ground catches more light, and takes a smaller `share`. */
export const atDusk = (colour: string, { dusk }: Palette, share = 1): string => mix(colour, '#0f1826', dusk * share);

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? '#181818' : '#ffffff';
}

const DARKEST_AT_CM = 32;

/** Taller is darker. Low heights get more of the range, since that is where the rules' limits lie. */
export const heightColour = ([low, tall]: Palette['stone'], height: number): string =>
  mix(low, tall, clamp(height / DARKEST_AT_CM, 0, 1) ** 0.7);

export function sideColour(scenario: Pick<Scenario, 'sides'>, sideId: string | undefined, palette: Palette): string {
  const index = scenario.sides.findIndex((side) => side.id === sideId);
  if (index < 0) return palette.mutedInk;
  const { colour } = scenario.sides[index]!;
  if (colour && !palette.paper) return mix(colour, '#ffffff', palette.lightening);
  return palette.sides[index % palette.sides.length]!;
}

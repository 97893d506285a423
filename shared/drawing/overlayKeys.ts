import { passableKeyText, reachKeyText, sightKeyText, takeoffKeyText, type overlayNameText } from '../locale/overlays';
import type { Wording } from '../locale/phrase';
import { PASSABLE } from '../paths/overlays/passable';
import { SIGHT_STATES } from '../paths/overlays/sightField';
import { TAKEOFF_CLASS } from '../paths/overlays/takeoffMap';
import { mix, type Palette } from './palette';
import type { Hatch, Paint } from './shapes';

/** One entry of an overlay's legend. No two of an overlay share a hatch, so colour is never the only sign. */
export interface OverlayKey {
  label: Wording;
  paint: Paint;
}

function byValue<Name extends string>(
  values: Readonly<Record<Name, number>>,
  labels: Readonly<Record<Name, Wording>>,
  paints: Record<Name, Paint>,
): (OverlayKey | undefined)[] {
  const keys: (OverlayKey | undefined)[] = [];
  for (const name of Object.keys(paints) as Name[]) keys[values[name]] = { label: labels[name], paint: paints[name] };
  return Array.from(keys);
}

/** An overlay's legend, indexed by the values of its cells. */
export function overlayKeys(kind: keyof typeof overlayNameText, palette: Palette): (OverlayKey | undefined)[] {
  const { good, bad, doubt, accent, mutedInk, outline, table } = palette;
  // Mixed with the table's colour and laid on thick, a class looks the same on dark stone as on the table.
  const tint = (colour: string, hatch?: Hatch, strength = 0.28): Paint => ({
    fill: mix(table, colour, strength),
    fillOpacity: 0.78,
    ...(hatch && { hatch, hatchColour: mix(table, colour, 0.8), width: 0.8 }),
  });
  // Sight covers the whole table, and the walls that cause it must show through.
  const thin = (colour: string, hatch: Hatch, fillOpacity: number): Paint => ({
    ...tint(colour, hatch, 1),
    fillOpacity,
  });
  switch (kind) {
    case 'takeoff':
      return byValue(TAKEOFF_CLASS, takeoffKeyText, {
        clear: tint(good, undefined, 0.36),
        ledge: tint(accent, 'level', 0.45),
        walk: tint(doubt, 'diagonal'),
        trapped: tint(bad, 'cross', 0.3),
        cannotStand: { hatch: 'backward', hatchColour: mutedInk, width: 0.6, opacity: 0.5 },
      });
    case 'sight':
      return byValue(SIGHT_STATES, sightKeyText, {
        hidden: { fill: outline, fillOpacity: 0.45 },
        seen: thin(accent, 'level', 0.08),
        inRange: thin(bad, 'diagonal', 0.2),
        blind: thin(doubt, 'cross', 0.3),
      });
    case 'reach':
      return byValue({ first: 1, second: 2, third: 3 }, reachKeyText, {
        first: tint(good, undefined, 0.48),
        second: tint(accent, 'diagonal'),
        third: tint(doubt, 'level', 0.18),
      });
    case 'passable':
      return byValue(PASSABLE, passableKeyText, {
        stand: tint(good, undefined, 0.36),
        pass: tint(doubt, 'diagonal'),
        cutOff: tint(bad, 'cross', 0.15),
      });
  }
}

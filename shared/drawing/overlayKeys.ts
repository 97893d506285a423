import { passableKeyText, reachKeyText, sightKeyText, takeoffKeyText, type overlayNameText } from '../locale/overlays';
import type { Wording } from '../locale/phrase';
import { PASSABLE } from '../rules/areas/passable';
import { SIGHT_STATES } from '../rules/sight/field';
import { TAKEOFF_CLASS } from '../rules/areas/takeoffMap';
import type { Palette } from './palette';
import type { Hatch, Paint } from './shapes';

/** One entry of an overlay's legend. No two of an overlay share a hatch, so colour is never the only sign. */
export interface OverlayKey {
  label: Wording;
  paint: Paint;
}

const tint = (colour: string, hatch?: Hatch, fillOpacity = 0.2): Paint => ({
  fill: colour,
  fillOpacity,
  ...(hatch && { hatch, hatchColour: colour, width: 0.8 }),
});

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
  const { good, bad, doubt, accent, mutedInk, outline } = palette;
  switch (kind) {
    case 'takeoff':
      return byValue(TAKEOFF_CLASS, takeoffKeyText, {
        clear: tint(good),
        ledge: tint(accent, 'level', 0.35),
        walk: tint(doubt, 'diagonal'),
        trapped: tint(bad, 'cross', 0.3),
        cannotStand: tint(mutedInk, 'backward', 0.15),
      });
    case 'sight':
      return byValue(SIGHT_STATES, sightKeyText, {
        hidden: tint(outline, undefined, 0.42),
        seen: tint(accent, 'level', 0.05),
        inRange: tint(bad, 'diagonal', 0.12),
        blind: tint(doubt, 'cross', 0.35),
      });
    case 'reach':
      return byValue({ first: 1, second: 2, third: 3 }, reachKeyText, {
        first: tint(good, undefined, 0.38),
        second: tint(accent, 'diagonal'),
        third: tint(doubt, 'level', 0.1),
      });
    case 'passable':
      return byValue(PASSABLE, passableKeyText, {
        stand: tint(good),
        pass: tint(doubt, 'diagonal'),
        cutOff: tint(bad, 'cross', 0.15),
      });
  }
}

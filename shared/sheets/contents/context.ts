import { PAPER, type Palette } from '../../drawing/palette';
import { boundsOf } from '../../drawing/terrain';
import { boxAround, type Box } from '../../geometry/box';
import { pageText } from '../../locale/sheets/page';
import { figurePartText } from '../../locale/library';
import { cutoutText } from '../../locale/sheets/trueSize';
import { terrainKindText } from '../../locale/terms';
import { buildOf, type SweptDisc } from '../../table/figure';
import type { Traits } from '../../table/traits';
import { traitsOf } from '../../rules/ruleSets';
import { nameOf } from '../../scenario/accessors';
import { withoutSecrets } from '../../scenario/objectives';
import type { Objective, Profile, Scenario, Terrain, Unit, Zone } from '../../scenario/types';
import { translatorOf, type Translator } from '../page/booklet';
import type { Size } from '../page/paper';
import { figureBadge, objectiveFlag } from './badges';
import type { Glyph } from '../page/blocks';
import { columnWidth } from '../page/flow';
import { piecesOf, placementsOf, type Piece } from './pieces';
import type { Edition } from '../page/request';

/** A unit as the pages know it. Each side numbers its own, squad by squad. */
export interface Figure {
  unit: Unit;
  profile: Profile;
  traits: Traits;
  name: string;
  number: number;
  badge: Glyph;
  bounds: Box;
}

/** What all the sheets of one scenario share, so that a number means the same on each. */
export interface SheetContext extends Translator, Edition {
  /** As everyone may know it. */
  scenario: Scenario;
  title: string;
  palette: Palette;
  /** The width and the height of a page's body, and the width of one of two columns. */
  width: number;
  height: number;
  column: number;
  pieces: Piece[];
  placements: ReturnType<typeof placementsOf>;
  terrain: { item: Terrain; bounds: Box }[];
  figures: Figure[];
}

function figuresOf(scenario: Scenario, palette: Palette): Figure[] {
  const profiles = new Map(scenario.profiles.map((profile) => [profile.id, profile]));
  const squads = new Map(scenario.squads.map(({ id }, index) => [id, index]));
  const rank = (unit: Unit): number => squads.get(unit.squad ?? '') ?? -1;
  const sides = scenario.sides.map(({ id }) => id);
  const counts = new Map<string, number>();
  return scenario.units
    .toSorted((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side) || rank(a) - rank(b))
    .map((unit) => {
      const profile = profiles.get(unit.profile)!;
      const number = (counts.get(unit.side) ?? 0) + 1;
      counts.set(unit.side, number);
      return {
        unit,
        profile,
        traits: traitsOf(profile),
        name: unit.name || nameOf(profile),
        number,
        badge: figureBadge(scenario, unit.side, number, palette),
        bounds: boxAround(unit.at, buildOf(profile).reach),
      };
    });
}

export function contextOf(whole: Scenario, edition: Edition, { body }: { body: Size }, palette = PAPER): SheetContext {
  const scenario = withoutSecrets(whole);
  const translator = translatorOf(edition);
  const pieces = piecesOf(scenario);
  return {
    ...edition,
    ...translator,
    scenario,
    title: scenario.title.trim() || translator.t(pageText.untitled),
    palette,
    width: body.width,
    height: body.height,
    column: columnWidth(body.width),
    pieces,
    placements: placementsOf(pieces, scenario),
    terrain: scenario.terrain.map((item) => ({ item, bounds: boundsOf(item) })),
    figures: figuresOf(scenario, palette),
  };
}

export const pieceName = ({ t }: Translator, { kit, main }: Piece): string =>
  kit?.name || main.name || t(terrainKindText[main.kind]);

/** Empty if it has none. The zones of a choice always have one, since a player must say which he chose. */
export const zoneName = ({ choices }: Scenario, zone: Zone): string =>
  zone.name?.trim() || (choices.some(({ zones }) => zones.includes(zone.id)) ? zone.id : '');

/** A side's objectives with their flags. Open ones come first, so no number betrays that there is a secret. */
export const flaggedObjectives = (
  scenario: Scenario,
  side: string,
  palette = PAPER,
): { objective: Objective; flag: Glyph }[] =>
  scenario.objectives
    .filter((objective) => objective.side === side)
    .sort((a, b) => Number(!!a.secret) - Number(!!b.secret))
    .map((objective, index) => ({ objective, flag: objectiveFlag(scenario, side, index + 1, palette) }));

export const dragonsOf = ({ figures }: SheetContext): Figure[] =>
  figures.filter(({ traits }) => traits.flies === 'levels');

export const profilesOf = (figures: readonly Figure[]): Profile[] => [
  ...new Set(figures.map(({ profile }) => profile)),
];

const isStockPart = (name: string): name is keyof typeof figurePartText => Object.hasOwn(figurePartText, name);

/** The discs that a figure sweeps, widest first, by name. One that lies within another can decide nothing. */
export function discsOf({ t }: Translator, profile: Profile): (SweptDisc & { name: string })[] {
  const named = buildOf(profile).discs.map((disc, n) => {
    const own = disc.part?.name ?? '';
    return {
      ...disc,
      name: isStockPart(own) ? t(figurePartText[own]) : own || t(disc.part ? cutoutText.part : cutoutText.body, { n }),
    };
  });
  return named
    .sort((a, b) => b.reach - a.reach)
    .filter(
      (disc, index) => !named.slice(0, index).some(({ bottom, top }) => bottom <= disc.bottom && top >= disc.top),
    );
}

/** Rising numbers, with runs shortened: 1, 2, 5–9. */
export function numberList(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', '))).join(', ');
}

/** Items that share a key, in the order in which the keys first come. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

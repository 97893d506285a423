import { depthIn } from '../../drawing/patterns/edges';
import { Gatherings, namedPieces } from '../../drawing/tags';
import { boundsOf, footprintOf } from '../../drawing/terrain';
import { boxCentre, joinBoxes } from '../../geometry/box';
import { add, distance, heading, scale } from '../../geometry/vector';
import { handoutText } from '../../locale/sheets/handout';
import { mapText } from '../../locale/sheets/setup';
import type { Scenario, Terrain } from '../../scenario/types';
import { heightPlate, nameTag, objectiveFlag } from '../contents/badges';
import type { Figure, SheetContext } from '../contents/context';
import { middleOf, partiesOf } from '../contents/parties';
import type { Piece } from '../contents/pieces';
import { bordered, GRID_BORDER, scaleBar } from '../map/border';
import { areaEntries, legendRows, reserveEntries, zoneEntries, type LegendEntry } from '../map/legend';
import { behind, letter, pieceCaptions, placeCaptions, type Caption } from '../map/lettering';
import { drawPlan, frameOf, type View } from '../map/plan';
import { depthOf, widthOf } from '../map/squares';
import type { Block, Glyph } from '../page/blocks';

/** The share of the map that one kind of label may cover. */
const MOST_COVERED = 0.06;
/** In cm over its floor. */
const PARAPET = 3;

/** A troop's number beside each party of its figures, the largest first. */
function troopCaptions(figures: readonly Figure[], badge: Glyph): Caption[] {
  return partiesOf(figures)
    .sort((a, b) => b.length - a.length)
    .map((party) => {
      const middle = middleOf(party);
      const [nearest, ...others] = party.toSorted((a, b) => distance(a.unit.at, middle) - distance(b.unit.at, middle));
      const anchors = [nearest!, ...others.slice(0, 5)].map(({ unit }) => unit.at);
      return { glyph: badge, anchors, standOff: nearest!.profile.baseRadius, toward: behind(nearest!.unit) };
    });
}

/** A name stands beside its piece, on a side that the piece reaches, and if it can, the one nearer the table's edge. */
function pieceNames({ scenario, palette }: SheetContext): Caption[] {
  const { table, terrain, groups, labels } = scenario;
  return namedPieces(terrain, groups, new Gatherings<Terrain>())
    .filter(({ name }) => !labels.some(({ text }) => text === name))
    .map(({ name, members }) => {
      const box = members.map(boundsOf).reduce(joinBoxes);
      const [x, y] = boxCentre(box);
      const isUpright = depthOf(box) > 1.5 * widthOf(box);
      const standOff = (isUpright ? widthOf(box) : depthOf(box)) / 2;
      const outward = isUpright ? (x > table.width / 2 ? 90 : 270) : y > table.depth / 2 ? 180 : 0;
      const gapToward = (degrees: number): number => {
        const rim = add([x, y], scale(heading(degrees), standOff));
        return members.flatMap(footprintOf).reduce((least, ring) => Math.min(least, -depthIn(ring, rim)), Infinity);
      };
      const place = { standOff, toward: gapToward(outward) > gapToward(outward + 180) + 2 ? outward + 180 : outward };
      return { glyph: nameTag(name, undefined, palette), anchors: [[x, y]], offWings: true, ...place };
    });
}

/** Whether there are labels, and so few that they would not bury the map. */
function isRoomy(view: View, captions: readonly { glyph: Glyph }[]): boolean {
  const { width, height } = frameOf(view);
  const covered = captions.reduce((sum, { glyph }) => sum + glyph.width * glyph.height, 0);
  return covered > 0 && covered <= MOST_COVERED * width * height;
}

const raisedPieces = ({ pieces }: SheetContext): Piece[] => pieces.filter(({ main }) => main.kind !== 'ladder');

function showsHeights(context: SheetContext, view: View): boolean {
  const plate = heightPlate('10', context.palette);
  return isRoomy(
    view,
    raisedPieces(context).map(() => ({ glyph: plate })),
  );
}

function heightCaptions(context: SheetContext, view: View): Caption[] {
  const plateOf = ({ main, members }: Piece): Glyph => {
    // A hill has tiers above its broadest one, and a ruin has walls; a parapet is not worth a number.
    const tall = members.filter((one) => 'outline' in one || one.top > main.top + PARAPET);
    const summit = tall.reduce((most, { top }) => Math.max(most, top), main.top);
    return heightPlate([...new Set([main.top, summit])].map(context.cm).join('–'), context.palette);
  };
  return showsHeights(context, view) ? pieceCaptions(context, raisedPieces(context), view.scale, plateOf) : [];
}

interface Keyed {
  figures: readonly Figure[];
  badge: Glyph;
}

/** The table as the reader of `known` may know it, with a number for each troop, and names and heights if they have room. */
export function keyedMap(
  context: SheetContext,
  known: Scenario,
  view: View,
  width: number,
  troops: readonly Keyed[],
): Block {
  const plan = (): string => {
    const parties = troops.map(({ figures, badge }) => troopCaptions(figures, badge));
    const names = pieceNames(context);
    const captions = [
      ...(isRoomy(view, parties.flat()) ? parties.flat() : parties.flatMap((party) => party.slice(0, 1))),
      ...heightCaptions(context, view),
      ...placeCaptions(context, known),
      ...(isRoomy(view, names) ? names : []),
    ];
    const unmeasured = { ...context, placements: [] };
    return drawPlan(context, view, letter(unmeasured, view, captions), { known });
  };
  return bordered(context, view, width, GRID_BORDER, plan);
}

/** The scale, and the signs that are not in the lists of forces. */
export function mapKey(context: SheetContext, view: View, width: number, mostAreas = Infinity): Block[] {
  const { t, scenario, palette } = context;
  const [objective] = scenario.objectives;
  const entries: LegendEntry[] = [
    [scaleBar(context, view.scale), ''],
    ...(showsHeights(context, view) ? [[heightPlate('10', palette), t(handoutText.height)] as const] : []),
    ...(objective ? [[objectiveFlag(scenario, objective.side, 1, palette), t(mapText.objective)] as const] : []),
    ...reserveEntries(context),
    ...zoneEntries(context),
    ...areaEntries(context).slice(0, mostAreas),
  ];
  return legendRows(entries, width);
}

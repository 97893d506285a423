import type { Point } from '../geometry/vector';
import { askText, missionNameText as nameText, roleText } from '../locale/missionEditor';
import type { Language, Wording } from '../locale/phrase';
import { traitsOf } from '../rules/ruleSets';
import { optionsOf } from '../scenario/accessors';
import { addItems, freshId, idMaker, unusedName, updateItems, updateScenario } from '../scenario/edits';
import { idsOf, withId, type Named } from '../scenario/lists';
import { hasPoints, isLastWord, playingSides } from '../scenario/mission';
import { membersOf } from '../scenario/objectives';
import { patched } from '../scenario/patch';
import type { Condition, Effect, Marker, Scenario, Trigger, UnitFilter, UnitKind } from '../scenario/types';

/** What a click on the map gave: something that is there, a place, or an outline for a new zone. */
export interface Picked {
  id?: string;
  at?: Point;
  carrier?: string;
  outline?: Point[];
  elevation?: number;
}

/** Something to ask of the map. A `load` is a marker that may start on a unit; a `point` is never a deployment zone. */
export interface Step {
  wanted: 'spot' | 'marker' | 'load' | 'exit' | 'point' | 'top' | 'unit' | 'units' | 'targets';
  asks: Wording;
  /** What a new zone or marker is called. */
  name?: Wording;
  many?: boolean;
  optional?: boolean;
}

/** Whom and what one side's rules are about. */
interface Cast {
  side: string;
  enemies: string[];
  /** Its foot soldiers, or all of its units if it has none. */
  men: UnitFilter;
  /** For each step, the ids picked. Several exits are one secret choice. */
  ids: string[][];
  elevation?: number;
  /** Every side is after the same piece, so it matters who breaks it. */
  isRace: boolean;
  /** How near a man must come to take something over. */
  within: number;
}

type Rule = Omit<Trigger, 'id'>;

export interface Template {
  /** Asks which side it is for. Without it, the rules are the same for all. */
  role?: Wording;
  /** The answer may be all of them. */
  either?: boolean;
  steps: Step[];
  /** What becomes of the first step's new marker, or of its units. */
  marker?: (men: UnitKind[] | undefined, side?: string) => Partial<Marker>;
  units?: 'neutral' | 'reserve';
  rules(cast: Cast): Rule[];
}

const USUAL_TURNS = 8;

const win = (side: string): Effect => ({ kind: 'win', side });
const rule = (conditions: Condition[], ...then: Effect[]): Rule => ({ if: conditions, then });
const atTheEnd = (conditions: Condition[], side: string): Rule => ({ when: 'gameEnd', ...rule(conditions, win(side)) });
const carryOut = ({ side, men, ids: [marker, zone] }: Cast): Rule[] => [
  rule([{ kind: 'carries', marker: marker![0]!, units: men, zone: zone![0] }], win(side)),
];
const bringOver = ({ side, men, within, ids: [ids, zone] }: Cast): Rule[] => [
  rule([{ kind: 'present', units: men, near: ids![0], within }], { kind: 'join', units: { ids }, side }),
  rule([{ kind: 'present', units: { side, ids }, zone: zone![0] }], win(side)),
];
const HOME: Step = { wanted: 'exit', asks: askText.home, name: nameText.exit };

export const TEMPLATES = {
  destroy: {
    role: roleText.attacks,
    either: true,
    steps: [{ wanted: 'targets', asks: askText.victims, many: true, optional: true }],
    rules({ side, enemies, isRace, ids: [ids] }) {
      const victims = ids!.length > 0 ? [{ ids }] : enemies.map((enemy) => ({ side: enemy }));
      return [
        rule(
          victims.map((units) => ({ kind: 'destroyed', units, ...(isRace && { by: side }) })),
          win(side),
        ),
      ];
    },
  },
  flag: {
    role: roleText.takesFlag,
    either: true,
    steps: [
      { wanted: 'marker', asks: askText.flag, name: nameText.flag },
      { ...HOME, asks: askText.exits, many: true },
    ],
    marker: (men, side) => ({ carriedBy: men, side }),
    rules: carryOut,
  },
  points: {
    steps: [{ wanted: 'point', asks: askText.points, name: nameText.point, many: true }],
    rules: ({ side, ids: [zones] }) =>
      zones!.map((zone) => ({
        when: 'turnEnd',
        repeat: true,
        ...rule([{ kind: 'controls', side, zone }], { kind: 'score', side, points: 1 }),
      })),
  },
  top: {
    role: roleText.climbs,
    either: true,
    steps: [{ wanted: 'top', asks: askText.top, name: nameText.top }],
    rules: ({ side, men, elevation, ids: [zone] }) => [
      rule([{ kind: 'present', units: men, zone: zone![0], elevation }], win(side)),
    ],
  },
  holdOut: {
    role: roleText.defends,
    steps: [{ wanted: 'point', asks: askText.stronghold, name: nameText.stronghold }],
    rules: ({ side, enemies, ids: [zone] }) => [
      rule([{ kind: 'destroyed', units: { side } }], win(enemies[0]!)),
      atTheEnd([{ kind: 'present', units: { side }, zone: zone![0] }], side),
    ],
  },
  prisoner: {
    role: roleText.rescues,
    steps: [{ wanted: 'unit', asks: askText.prisoner }, HOME],
    units: 'neutral',
    rules: (cast) => [
      ...bringOver(cast),
      // Whoever kills him loses.
      ...[cast.side, ...cast.enemies].map((by) =>
        rule(
          [{ kind: 'destroyed', units: { ids: cast.ids[0] }, by }],
          win(by === cast.side ? cast.enemies[0]! : cast.side),
        ),
      ),
    ],
  },
  vehicle: {
    role: roleText.steals,
    steps: [{ wanted: 'unit', asks: askText.vehicle }, HOME],
    units: 'neutral',
    rules: (cast) => [
      ...bringOver(cast),
      rule([{ kind: 'destroyed', units: { ids: cast.ids[0] } }], win(cast.enemies[0]!)),
    ],
  },
  cargo: {
    role: roleText.escorts,
    steps: [{ wanted: 'load', asks: askText.cargo, name: nameText.cargo }, HOME],
    marker: () => ({ slows: 1, dropOnHit: true }),
    rules: (cast) => carryOut({ ...cast, men: { side: cast.side } }),
  },
  reinforcements: {
    steps: [{ wanted: 'units', asks: askText.reserves, many: true }],
    units: 'reserve',
    rules: ({ ids: [ids] }) => [
      {
        when: 'turnEnd',
        ...rule(
          [
            { kind: 'turn', atLeast: 2 },
            { kind: 'roll', atLeast: 4 },
          ],
          { kind: 'arrive', units: { ids } },
        ),
      },
    ],
  },
} satisfies Record<string, Template>;

export type TemplateId = keyof typeof TEMPLATES;

const namesIn = (entries: readonly Named[]): Set<string | undefined> => new Set(entries.map(({ name }) => name));

/** Makes the zones or the markers that some picks ask for. Gives the scenario, and the ids of all the picks. */
export function withPicked(
  scenario: Scenario,
  picks: readonly Picked[],
  { wanted, name = nameText.point }: Omit<Step, 'asks'>,
  language: Language,
  more: Partial<Marker> = {},
): [Scenario, string[]] {
  let next = scenario;
  const ids = picks.map(({ id: old, at, outline, elevation, carrier }) => {
    if (old) return old;
    const id = freshId(next, name.en.toLowerCase());
    if (outline) {
      const zone = { id, name: unusedName(`${name[language]} 1`, namesIn(next.zones)), outline };
      next = addItems(next, { zones: [{ ...zone, kind: wanted === 'exit' ? 'exit' : 'objective' }] });
    } else {
      const marker = { id, name: unusedName(name[language], namesIn(next.markers)), at: at! };
      next = addItems(next, { markers: [patched(marker, { elevation: elevation || undefined, carrier, ...more })] });
    }
    return id;
  });
  return [next, ids];
}

export function withChoice(scenario: Scenario, side: string, zones: string[], language: Language): [Scenario, string] {
  const [id, name] = [freshId(scenario, 'choice'), unusedName(nameText.exit[language], namesIn(scenario.choices))];
  return [addItems(scenario, { choices: [{ id, name, side, zones }] }), id];
}

export function withRules(scenario: Scenario, rules: readonly Rule[]): Scenario {
  const fresh = idMaker(scenario);
  return addItems(scenario, { triggers: rules.map((one) => ({ id: fresh('rule'), ...one })) });
}

/** The kinds of the men on foot that some sides have, if they have any. */
function menOf({ units, profiles }: Scenario, sides: readonly string[]): UnitKind[] | undefined {
  const own = units.filter(({ side }) => sides.includes(side)).map(({ profile }) => withId(profiles, profile)!);
  const kinds = [...new Set(own.filter((profile) => traitsOf(profile).usesLadders).map(({ kind }) => kind))];
  return kinds.length > 0 ? kinds : undefined;
}

function madeNeutral(scenario: Scenario, ids: readonly string[], language: Language): Scenario {
  const known = scenario.sides.find(({ neutral }) => neutral);
  const side = known ?? { id: freshId(scenario, 'neutral'), name: nameText.neutral[language], neutral: true };
  return updateItems(addItems(scenario, { sides: known ? [] : [side] }), ids, { side: side.id });
}

/** The things that the picks so far would put on the table, and the ids of each step's picks. */
export function withThings(
  scenario: Scenario,
  template: Template,
  picks: readonly Picked[][],
  sides: readonly string[],
  language: Language,
): [Scenario, string[][]] {
  const more = template.marker?.(menOf(scenario, sides), sides.length === 1 ? sides[0] : undefined);
  let next = scenario;
  const ids = picks.map((own, index) => {
    const [grown, made] = withPicked(next, own, template.steps[index]!, language, more);
    next = grown;
    return made;
  });
  return [next, ids];
}

/** Fills a template in, for one side or for all. The scenario must have two sides that play. */
export function withTemplate(
  scenario: Scenario,
  template: Template,
  picks: readonly Picked[][],
  chosen: string | undefined,
  language: Language,
): Scenario {
  const players = idsOf(playingSides(scenario));
  const sides = chosen ? [chosen] : players;
  const [placed, picked] = withThings(scenario, template, picks, sides, language);
  const membersIn = (id: string): ReturnType<typeof membersOf> => membersOf(scenario, id);
  const units = idsOf(picked[0]!.flatMap(membersIn));
  let next = placed;
  if (template.units === 'neutral') next = madeNeutral(next, units, language);
  if (template.units === 'reserve') next = updateItems(next, units, { reserve: true });

  const rules = sides.flatMap((side) => {
    const ids = picked.map((all, index) => {
      const { wanted } = template.steps[index]!;
      if (wanted === 'exit' && all.length > 1) {
        const [grown, choice] = withChoice(next, side, all, language);
        next = grown;
        return [choice];
      }
      // Each side calls its own reserves, and aims at what is not its own.
      const isOwn = (id: string): boolean => membersIn(id).some((member) => 'side' in member && member.side === side);
      return wanted === 'units'
        ? all.filter(isOwn)
        : wanted === 'targets' && !chosen
          ? all.filter((id) => !isOwn(id))
          : all;
    });
    if (picked[0]!.length > 0 && ids[0]!.length === 0) return [];
    return template.rules({
      side,
      ids,
      enemies: players.filter((other) => other !== side),
      men: patched({ side }, { kinds: menOf(next, [side]) }),
      elevation: picks[0]![0]?.elevation,
      isRace: !chosen && units.some((id) => withId(scenario.terrain, id)),
      within: optionsOf(scenario).engageDistance,
    });
  });

  // One side has a task, so time is on the other's side, unless the scenario already says who wins then.
  if (chosen && !hasPoints(next) && !next.triggers.some(isLastWord))
    rules.push(
      atTheEnd(
        [],
        players.find((other) => other !== chosen)!,
      ),
    );
  const needsEnd = rules.some(({ when, repeat }) => when === 'gameEnd' || repeat);
  return withRules(updateScenario(next, { turnLimit: next.turnLimit ?? (needsEnd ? USUAL_TURNS : undefined) }), rules);
}

import { NOUN_GENDERS, nounText } from '@shared/locale/mission';
import { frameText, momentText, partText as text, verbText } from '@shared/locale/missionSentences';
import { objectiveText } from '@shared/locale/objectives';
import { say, type Params, type Wording } from '@shared/locale/phrase';
import { nameOf, optionsOf } from '@shared/scenario/accessors';
import { findIn, idsOf, withId, type ListName } from '@shared/scenario/lists';
import { candidatesOf, unitsNamed, type Amount } from '@shared/scenario/mission';
import { targetName } from '@shared/scenario/objectives';
import { BLANK } from '@shared/scenario/references';
import type { Choice, Condition, Effect, Scenario, Trigger, UnitFilter, UnitKind } from '@shared/scenario/types';
import { ruleName } from '@shared/scenario/wording/ruleName';
import { t } from '@renderer/ui/i18n';

export type Clause = Condition | Effect;

/** A stretch of a sentence that can be pointed at and changed. */
export interface Part {
  /** What it says of its clause: `who`, `verb`, `where` and so on. */
  role: string;
  /** Absent for the parts that are the whole sentence's. */
  clause?: { list: 'if' | 'then'; index: number };
  words: string;
  /** What to light up on the map. */
  lit?: readonly string[];
  /** Whose colour it wears. */
  side?: string;
  /** Something in it was deleted or is not chosen. */
  isBlank?: boolean;
  /** It only offers a narrowing that is not in use. */
  isIdle?: boolean;
}
export type Sentence = (string | Part)[];
type Saying = Omit<Part, 'role' | 'clause'>;

export const keyOf = ({ role, clause }: Pick<Part, 'role' | 'clause'>): string =>
  [role, clause?.list, clause?.index].join(' ');

const GAP = '…';
/** No wording holds this, and users' text is only ever inside the parts. */
const SEAM = '\u0001';

function fill(frame: Wording, pieces: Record<string, Sentence>): Sentence {
  const seams = Object.fromEntries(Object.keys(pieces).map((name) => [name, SEAM + name + SEAM]));
  return t(frame, seams)
    .split(SEAM)
    .flatMap((piece, index) => (index % 2 ? pieces[piece]! : piece || []));
}

const partsOf = (sayings: Record<string, Saying>, clause?: Part['clause']): Record<string, Sentence> =>
  Object.fromEntries(Object.entries(sayings).map(([role, saying]) => [role, [{ ...saying, role, clause }]]));

function named(scenario: Scenario, lists: ListName[], id: string, wording: Wording, params: Params = {}): Saying {
  const entry = findIn(scenario, lists, id);
  return { words: t(wording, { ...params, name: entry ? nameOf(entry) : GAP }), lit: [id], isBlank: !entry };
}

/** The units and pieces that a filter names. Those named one by one may be on another side until they are freed. */
const idsNamed = (scenario: Scenario, filter: UnitFilter): string[] =>
  idsOf(filter.ids ? candidatesOf(scenario, filter) : unitsNamed(scenario, filter));

const sideOf = (scenario: Scenario, side: string, wording = text.side): Saying => ({
  ...named(scenario, ['sides'], side, wording),
  side,
  lit: idsNamed(scenario, { side }),
});

type NounForm = 'any' | 'many' | 'ofMany';

function nouns(kinds: readonly UnitKind[] | undefined, form: NounForm): string {
  const all = (kinds?.length ? kinds : (['unit'] as const)).map((kind) => t(nounText[kind], { form }));
  return all.reduce((first, second) => t(form === 'any' ? text.or : frameText.and, { first, second }));
}

interface Counting {
  least?: Amount;
  most?: Amount;
  exactly?: Amount;
}

/** So many of some units, and the form of the verb that follows. */
function whoOf(
  scenario: Scenario,
  filter: UnitFilter = {},
  { least, most, exactly }: Counting,
): Saying & { form: string } {
  const { side, kinds, ids = [] } = filter;
  const lit = idsNamed(scenario, filter);
  const saying = { lit, side, isBlank: side === BLANK || ids.includes(BLANK) };
  const name = side === undefined ? '' : side ? nameOf(withId(scenario.sides, side)!) : GAP;
  const titleOf = (id: string): string => (id ? targetName(scenario, id) : GAP);
  const names = [...new Set(ids.map(titleOf))].map((title) => say(text.quoted, { name: title }));
  const isSquad = ids.length === 1 && !!withId(scenario.squads, ids[0]);
  const isSingle = ids.length === 1 && (ids[0] === BLANK || !!findIn(scenario, ['units', 'terrain'], ids[0]!));
  const isAll = (exactly ?? least) === 'all' && most === undefined;
  const isOne = least === 1 && most === undefined;

  if (ids.length > 0 && !kinds && (isAll || (isSingle && (isOne || most === 0)))) {
    const one = isSquad ? text.squad : findIn(scenario, ['terrain', 'groups'], ids[0]!) ? text.piece : text.unit;
    const who = ids.length === 1 ? t(one, { name: titleOf(ids[0]!) }) : t(text.list, { names });
    return {
      ...saying,
      words: name && unitsNamed(scenario, filter).length < lit.length ? t(text.onceOf, { who, name }) : who,
      form: ids.length > 1 ? 'many' : most === 0 ? 'absent' : 'one',
    };
  }
  function group(form: NounForm): string {
    const who =
      ids.length > 0 ? t(isSquad ? text.ofSquad : text.among, { who: nouns(kinds, form), names }) : nouns(kinds, form);
    return name ? t(text.ofSide, { who, name }) : who;
  }
  if (isOne) return { ...saying, words: group('any'), form: NOUN_GENDERS[kinds?.at(-1) ?? 'unit'] ?? 'one' };
  if (isAll) return { ...saying, words: t(text.all, { who: group('many') }), form: 'many' };
  if (most === 0) return { ...saying, words: t(text.none, { who: group('ofMany') }), form: 'none' };
  const [from, to] = [t(text.atLeast, { n: least ?? 0 }), t(text.atMost, { n: most ?? 0 })];
  const range = most === undefined ? from : least ? t(text.between, { least: from, most: to }) : to;
  const amount = exactly === undefined ? range : exactly === 'half' ? t(text.half) : String(exactly);
  const last = exactly ?? most ?? least;
  return {
    ...saying,
    words: t(last === 'half' ? text.someHalf : text.some, { amount, who: group('ofMany') }),
    form: last === 'half' ? 'half' : last === 1 ? 'one' : 'many',
  };
}

function whereOf(
  scenario: Scenario,
  place: { zone?: string; elevation?: number; near?: string; within?: number },
  wording: Wording,
  nowhere = text.onTable,
): Saying {
  const { zone, elevation, near, within = optionsOf(scenario).engageDistance } = place;
  const choice = withId(scenario.choices, zone);
  const sayings: Saying[] = [];
  if (zone !== undefined)
    sayings.push({
      ...named(scenario, ['zones', 'choices'], zone, wording, { secret: !!choice }),
      lit: choice?.zones ?? [zone],
    });
  if (elevation !== undefined) sayings.push({ words: t(text.onFloor, { height: elevation }) });
  if (near !== undefined)
    sayings.push({
      words: t(text.near, { within, name: near ? targetName(scenario, near) : GAP }),
      lit: [near],
      isBlank: !near,
    });
  if (sayings.length === 0) return { words: t(nowhere), isIdle: nowhere !== text.onTable };
  return {
    words: sayings.map(({ words }) => words).join(' '),
    lit: sayings.flatMap(({ lit = [] }) => lit),
    isBlank: sayings.some(({ isBlank }) => isBlank),
  };
}

function sayingsOf(scenario: Scenario, clause: Clause): Record<string, Saying & { form?: string }> {
  const who = (counting: Counting): ReturnType<typeof whoOf> =>
    whoOf(scenario, 'units' in clause ? clause.units : {}, counting);
  switch (clause.kind) {
    case 'present': {
      const { atMost: most, atLeast: least = most === undefined ? 1 : 0 } = clause;
      return { who: who({ least, most }), where: whereOf(scenario, clause, text.inZone) };
    }
    case 'destroyed': {
      const by =
        clause.by === undefined ? { words: t(text.byAnyone), isIdle: true } : sideOf(scenario, clause.by, text.bySide);
      return { who: who({ least: clause.atLeast ?? 'all' }), by };
    }
    case 'hurt':
      return { who: who({ least: clause.atLeast ?? 'all' }) };
    case 'shot':
      return { who: who({ least: 1 }) };
    case 'controls': {
      const { side, kinds, by = 'alone' } = clause;
      const words = kinds ? t(text.onlyKinds, { how: text[by], who: nouns(kinds, 'many') }) : t(text[by]);
      return {
        side: sideOf(scenario, side),
        where: whereOf(scenario, clause, text.zone),
        how: { words, lit: idsNamed(scenario, { side, kinds }) },
      };
    }
    case 'carries':
      return {
        who: who({ least: 1 }),
        marker: named(scenario, ['markers'], clause.marker, text.marker),
        where: whereOf(scenario, clause, text.intoZone, text.anywhere),
      };
    case 'turn': {
      const { atLeast: least = 1, atMost: most } = clause;
      const wording =
        most === undefined
          ? text.turnFrom
          : least === most
            ? text.turnOnly
            : least === 1
              ? text.turnUpTo
              : text.turnBetween;
      return { turns: { words: t(wording, { least, most: most ?? 0 }) } };
    }
    case 'fired': {
      const other = withId(scenario.triggers, clause.trigger);
      return { rule: { words: t(text.rule, { rule: other ? ruleName(scenario, other) : GAP }), isBlank: !other } };
    }
    case 'roll':
      return { die: { words: clause.atLeast < 6 ? `${clause.atLeast}+` : '6' } };
    case 'win':
      return { side: sideOf(scenario, clause.side) };
    case 'draw':
      return {};
    case 'score':
      return {
        side: sideOf(scenario, clause.side),
        points: {
          words: t(objectiveText.worth, { n: clause.points }),
          form: Math.abs(clause.points) === 1 ? 'one' : 'many',
        },
      };
    case 'arrive':
      return { who: who({ exactly: clause.count ?? 'all' }) };
    case 'join':
      return { who: who({ least: 'all' }), side: sideOf(scenario, clause.side, text.toSide) };
    case 'remove':
      return { who: whoOf(scenario, { ids: clause.ids.length > 0 ? clause.ids : [BLANK] }, { least: 'all' }) };
    case 'say':
      return { text: { words: t(text.quoted, { name: clause.text || GAP }), isBlank: !clause.text } };
  }
}

export const momentOf = ({ when = 'now', repeat }: Trigger): keyof typeof momentText =>
  when === 'turnEnd' && repeat ? 'everyTurn' : when;

export function triggerSentence(scenario: Scenario, trigger: Trigger): Sentence {
  function clauses(list: 'if' | 'then'): Sentence {
    const all = trigger[list].map((clause, index) => {
      const sayings = sayingsOf(scenario, clause);
      const verb = clause.kind === 'carries' && clause.zone !== undefined ? verbText.delivers : verbText[clause.kind];
      return fill(
        frameText[clause.kind],
        partsOf(
          { ...sayings, verb: { words: t(verb, { form: (sayings.who ?? sayings.points)?.form ?? 'one' }) } },
          { list, index },
        ),
      );
    });
    return all.length > 0 ? all.reduce((first, second) => fill(frameText.and, { first, second })) : [t(text.nothing)];
  }
  return fill(trigger.if.length > 0 ? frameText.onCondition : frameText.always, {
    ...partsOf({ when: { words: t(momentText[momentOf(trigger)]) } }),
    conditions: clauses('if'),
    effects: clauses('then'),
  });
}

export function choiceSentence(scenario: Scenario, choice: Choice): Sentence {
  const zones = choice.zones.map((id) => named(scenario, ['zones'], id, text.quoted).words).join(', ');
  return fill(
    frameText.choice,
    partsOf({
      side: sideOf(scenario, choice.side),
      name: { words: t(text.quoted, { name: nameOf(choice) }), lit: choice.zones },
      zones: { words: zones || GAP, lit: choice.zones, isBlank: choice.zones.length < 2 },
    }),
  );
}

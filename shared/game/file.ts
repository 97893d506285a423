import { gameFaultText } from '../locale/game';
import { say } from '../locale/phrase';
import { flightsOf } from '../scenario/accessors';
import { scenarioProblems } from '../scenario/check';
import type { FileText } from '../formats/decode';
import { defineFormat } from '../formats/format';
import { typedName } from '../formats/fieldNames';
import { migrate, readDocument } from '../formats/read';
import {
  isObject,
  under,
  type Draft,
  type JsonObject,
  type Path,
  type Problem,
  type Reading,
} from '../formats/reading';
import { writeDocument } from '../formats/write';
import { scenarioFormat } from '../scenario/file';
import { respellReferences, speller } from '../scenario/references';
import { tidyScenario } from '../scenario/tidy';
import type { Flight } from '../scenario/types';
import { GAME_FORMAT, GAME_VERSION } from './constants';
import { loadIdsOf } from './mission';
import { gameSchema } from './schema';
import type { Game, GameEvent } from './types';

type Subject = 'unit' | 'piece' | 'thing' | 'side' | 'objective' | 'marker' | 'choice' | 'zone' | 'trigger';
type Mention = readonly [subject: Subject, id: string | null | undefined, flight?: Flight];

/** Everything of the scenario that an event names. */
function* mentions(event: Draft<GameEvent>): Generator<Mention> {
  if ('unit' in event) yield ['unit', event.unit, 'end' in event ? event.end?.flight : undefined];
  if ('flight' in event) yield ['unit', event.unit, event.flight];
  if ('target' in event) yield [event.type === 'shot' || event.type === 'ruling' ? 'thing' : 'unit', event.target];
  if ('engages' in event) yield ['unit', event.engages];
  if ('breakOff' in event) yield ['unit', event.breakOff];
  if ('piece' in event) yield ['piece', event.piece];
  if ('side' in event) yield ['side', event.side];
  if ('winner' in event) yield ['side', event.winner];
  if ('objective' in event) yield ['objective', event.objective];
  if ('by' in event) yield ['side', event.by];
  if ('trigger' in event) yield ['trigger', event.trigger];
  if ('cause' in event) yield ['trigger', event.cause];
  if (event.type === 'choice') yield* [['choice', event.choice] as const, ['zone', event.zone] as const];
  if (event.type === 'call') for (const id of event.units ?? []) yield ['unit', id];
  if (event.type === 'place')
    for (const placed of event.units ?? []) yield ['unit', placed?.unit, placed?.pose?.flight];
  if ('falls' in event) for (const fall of event.falls ?? []) yield ['unit', fall?.unit];
  for (const change of event.markers ?? [])
    yield* [['marker', change?.marker] as const, ['unit', change?.carrier] as const];
  if ('helpers' in event) for (const helper of event.helpers ?? []) yield ['unit', helper?.comrade];
  if ('strikes' in event) {
    for (const strike of event.strikes ?? [])
      yield* [['unit', strike?.unit] as const, ['unit', strike?.target] as const];
  }
  for (const progress of event.progress ?? []) {
    yield* [['objective', progress?.objective] as const, ['unit', progress?.carrier] as const];
  }
}

function* gameProblems({ scenario, events = [] }: Draft<Game>): Generator<Problem> {
  if (!scenario) return;
  yield* under(['scenario'], scenarioProblems(scenario));
  const idsOf = (list: readonly ({ id?: string } | undefined)[] = []): Set<unknown> => new Set(list.map((e) => e?.id));
  const known = {
    unit: idsOf(scenario.units),
    piece: idsOf(scenario.terrain),
    thing: idsOf([...(scenario.units ?? []), ...(scenario.terrain ?? [])]),
    side: idsOf(scenario.sides),
    objective: idsOf(scenario.objectives),
    marker: new Set([...idsOf(scenario.markers), ...loadIdsOf(scenario).values()]),
    choice: idsOf(scenario.choices),
    zone: idsOf(scenario.zones),
    trigger: idsOf(scenario.triggers),
  };
  const profileKinds = new Map(scenario.profiles?.map((profile) => [profile?.id, profile?.kind]));
  const kinds = new Map(scenario.units?.map((unit) => [unit?.id, profileKinds.get(unit?.profile)]));
  for (const [index, event] of events.entries()) {
    const path: Path = ['events', index];
    for (const [subject, id, flight] of event ? mentions(event) : []) {
      if (typeof id !== 'string') continue;
      const kind = kinds.get(id);
      if (!known[subject].has(id)) yield { path, cause: say(gameFaultText[subject], { id }) };
      else if (flight && kind && !flightsOf(kind).includes(flight))
        yield { path, cause: say(gameFaultText.flight, { id }) };
    }
  }
}

/** `"side": "Red"` in an event would otherwise cost the rest of the game. */
function respellGame(game: Draft<Game>): Draft<Game> {
  if (!game.scenario) return game;
  const { sides, units, terrain, objectives } = game.scenario;
  const [side, unit, piece, objective] = [speller(sides), speller(units), speller(terrain), speller(objectives)];
  const spellers = Object.entries({ side, winner: side, unit, target: unit, piece, objective });
  const events = game.events?.map((event) =>
    spellers.reduce((fixed, [field, spell]) => {
      const typed = (fixed as JsonObject | undefined)?.[field];
      return typeof typed === 'string' && spell(typed) !== typed ? { ...fixed, [field]: spell(typed) } : fixed;
    }, event),
  );
  return { ...game, scenario: respellReferences(game.scenario), events };
}

function migrateScenario(game: JsonObject): JsonObject {
  const field = typedName(game, 'scenario');
  const scenario = game[field];
  const migrated = isObject(scenario) && migrate(scenario, scenarioFormat);
  return migrated && migrated.ok ? { ...game, [field]: migrated.value } : game;
}

export const gameFormat = defineFormat<Game>({
  name: GAME_FORMAT,
  version: GAME_VERSION,
  schema: gameSchema,
  migrations: { 1: migrateScenario },
  respell: respellGame,
  check: gameProblems,
  tidy: (game) => ({ ...game, scenario: tidyScenario(game.scenario) }),
  log: 'events',
});

/** A damaged game is read up to its last good event, and `dropped` says why no further. */
export const readGame = (input: FileText): Reading<Game> => readDocument(input, gameFormat);

export const writeGame = (game: Game): string => writeDocument(game, gameFormat);

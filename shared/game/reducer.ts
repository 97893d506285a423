import type { Pose } from '../table/movementTypes';
import { PHASES } from './constants';
import { applyToMission, callsAfter } from './missionReducer';
import { fullHealth, initialState, piecesOnTable, poseOfUnit, unitsOnTable } from './state';
import type { TurnSoFar, EventOf, Game, GameEvent, GameState, Phase, UnitState } from './types';

type Change = (figure: UnitState) => Partial<UnitState>;

function blamed(destroyedBy: GameState['destroyedBy'], id: string, side?: string): GameState['destroyedBy'] {
  const next = new Map(destroyedBy);
  if (side === undefined) next.delete(id);
  else next.set(id, side);
  return next;
}

/** The units of a state, being changed by one event. */
class UnitChanges {
  readonly units: Map<string, UnitState>;
  destroyedBy: GameState['destroyedBy'];

  constructor(private readonly state: GameState) {
    this.units = new Map(state.units);
    this.destroyedBy = state.destroyedBy;
  }

  change(id: string, change: Change): void {
    const figure = this.units.get(id)!;
    this.units.set(id, { ...figure, ...change(figure) });
  }

  did(id: string, thisTurn: TurnSoFar): void {
    this.change(id, (figure) => ({ thisTurn: { ...figure.thisTurn, ...thisTurn } }));
  }

  /** The umpire's hand: a move made on screen goes on from where it leaves the figure. */
  pose(id: string, pose: Partial<Pose>): void {
    this.change(id, ({ unit }) => ({ unit: { ...unit, ...pose } }));
    const { unit, thisTurn } = this.units.get(id)!;
    if (thisTurn.move) this.did(id, { move: { ...thisTurn.move, from: poseOfUnit(unit), orders: [], path: [] } });
  }

  engage(one: string, other: string): void {
    if (one === other || [one, other].some((id) => this.units.get(id)!.status !== 'table')) return;
    this.change(one, ({ engaged }) => ({ engaged: [...new Set([...engaged, other])] }));
    this.change(other, ({ engaged }) => ({ engaged: [...new Set([...engaged, one])] }));
  }

  disengage(id: string): void {
    for (const enemy of this.units.get(id)!.engaged) {
      this.change(enemy, ({ engaged }) => ({ engaged: engaged.filter((other) => other !== id) }));
    }
    this.change(id, () => ({ engaged: [], fighting: false }));
  }

  destroy(id: string, by?: string): void {
    if (by !== undefined) this.destroyedBy = blamed(this.destroyedBy, id, by);
    this.disengage(id);
    this.change(id, () => ({ status: 'destroyed' }));
  }

  /** Brings a figure back, with at least one point of health. */
  restore(id: string): void {
    if (this.destroyedBy.has(id)) this.destroyedBy = blamed(this.destroyedBy, id);
    this.change(id, ({ unit, wounds }) => ({
      status: 'table',
      wounds: Math.min(wounds, fullHealth(this.state.scenario, unit) - 1),
    }));
  }

  setWounds(id: string, wounds: number, by?: string): void {
    const full = fullHealth(this.state.scenario, this.units.get(id)!.unit);
    this.change(id, (was) => ({ wounds: Math.min(wounds, full), wounded: was.wounded && wounds <= was.wounds }));
    if (wounds >= full) this.destroy(id, by);
  }

  wound(id: string, damage: number, striker: string): void {
    const { wounds, status } = this.units.get(id)!;
    this.setWounds(id, wounds + damage, status === 'destroyed' ? undefined : this.units.get(striker)!.unit.side);
  }
}

function withUnits(state: GameState, work: (changes: UnitChanges) => void): GameState {
  const changes = new UnitChanges(state);
  work(changes);
  const units = unitsOnTable(changes.units);
  const same = units.length === state.table.units.length && units.every((unit, i) => unit === state.table.units[i]);
  return {
    ...state,
    units: changes.units,
    destroyedBy: changes.destroyedBy,
    table: same ? state.table : { ...state.table, units },
  };
}

function place(changes: UnitChanges, event: EventOf<'place'>, turn: number): void {
  for (const { unit: id, pose } of event.units) {
    changes.restore(id);
    changes.pose(id, pose);
    changes.change(id, () => ({ confirmed: turn }));
  }
}

function setStatus(changes: UnitChanges, { unit: id, flight, stance, ran, ...event }: EventOf<'status'>): void {
  if (flight) changes.pose(id, { flight });
  if (flight && flight !== 'ground') changes.disengage(id);
  if (stance) changes.pose(id, { stance });
  if (ran !== undefined) changes.change(id, () => ({ ran }));
  if (event.acted !== undefined) changes.did(id, { acted: event.acted });
  if (event.side !== undefined) {
    changes.disengage(id);
    changes.change(id, ({ unit }) => ({ unit: { ...unit, side: event.side! } }));
  }
  if (event.fighting === true) changes.change(id, ({ status }) => ({ fighting: status === 'table' }));
  if (event.fighting === false) changes.disengage(id);
  if (event.wounds !== undefined) changes.setWounds(id, event.wounds);
  if (event.wounded !== undefined) changes.change(id, () => ({ wounded: event.wounded }));
  if (event.destroyed === true) changes.destroy(id, event.by);
  if (event.destroyed === false) changes.restore(id);
}

function move(changes: UnitChanges, event: EventOf<'move'>, turn: number): void {
  const { unit: id, orders, path, spent, distance, slowed } = event;
  const { unit, thisTurn } = changes.units.get(id)!;
  const from = thisTurn.move?.from ?? poseOfUnit(unit);
  changes.change(id, ({ ran }) => ({ unit: { ...unit, ...event.end }, confirmed: turn, ran: ran || !!event.run }));
  changes.did(id, { move: { from, orders, path, spent, distance, slowed, stopped: event.engages !== undefined } });
  if (distance > 0 || event.end.flight !== 'ground') changes.disengage(id);
  if (event.engages) changes.engage(id, event.engages);
  for (const { comrade, obstacle } of event.helpers ?? []) changes.did(comrade, { helped: { comrade: id, obstacle } });
}

function shoot(changes: UnitChanges, { unit, target, weapon, single, damage }: EventOf<'shot'>): void {
  changes.did(unit, { shots: [...(changes.units.get(unit)!.thisTurn.shots ?? []), { weapon, single }] });
  changes.change(unit, () => ({ hasShot: true }));
  if (changes.units.has(target)) changes.wound(target, damage, unit);
}

function damagePiece(state: GameState, { target, damage }: EventOf<'shot'>): GameState {
  if (state.units.has(target) || damage === 0) return state;
  return {
    ...state,
    pieceDamage: new Map(state.pieceDamage).set(target, (state.pieceDamage.get(target) ?? 0) + damage),
  };
}

function usePower(changes: UnitChanges, { type, unit, strikes }: EventOf<'fire' | 'roar'>): void {
  changes.did(unit, { usedPower: true });
  if (type === 'fire') changes.change(unit, () => ({ hasShot: true }));
  for (const strike of strikes) {
    changes.wound(strike.target, strike.damage, unit);
    if ('wounded' in strike && strike.wounded) changes.change(strike.target, () => ({ wounded: true }));
    if ('flees' in strike && strike.flees) {
      changes.disengage(strike.target);
      changes.pose(strike.target, strike.flees.end);
    }
  }
}

function fight(changes: UnitChanges, { strikes, breakOff }: EventOf<'melee'>): void {
  if (breakOff) {
    changes.disengage(breakOff);
    changes.did(breakOff, { brokeOff: true });
  } else {
    for (const { unit, target, answers } of strikes) {
      changes.engage(unit, target);
      if (!answers) changes.did(unit, { fought: true });
    }
  }
  for (const { unit, target, damage } of strikes) changes.wound(target, damage, unit);
}

function beginTurn(state: GameState, { turn, side }: EventOf<'turn'>): GameState {
  const next = withUnits(state, (changes) => {
    for (const id of state.units.keys()) {
      changes.change(id, ({ ran }) => ({ thisTurn: {}, ...(turn !== state.turn && { ran: false, ranLastTurn: ran }) }));
    }
  });
  const firedEarlier = turn === state.turn ? state.firedEarlier : state.fired.length;
  return {
    ...next,
    firedEarlier,
    turn,
    side,
    phase: 'move',
    initiative: null,
    result: null,
    endedByPoints: false,
    endedBy: null,
  };
}

function setPiece(state: GameState, { piece, destroyed, by, falls = [] }: EventOf<'piece'>): GameState {
  const destroyedPieces = new Set(state.destroyedPieces);
  destroyedPieces[destroyed ? 'add' : 'delete'](piece);
  const terrain = piecesOnTable(state.scenario, destroyedPieces);
  const pieceDamage = new Map([...state.pieceDamage].filter(([id]) => id !== piece));
  const destroyedBy =
    destroyed && by === undefined ? state.destroyedBy : blamed(state.destroyedBy, piece, destroyed ? by : undefined);
  const next = { ...state, destroyedPieces, destroyedBy, pieceDamage, table: { ...state.table, terrain } };
  return withUnits(next, (changes) => {
    for (const { unit, elevation } of falls) {
      changes.disengage(unit);
      changes.pose(unit, { elevation });
    }
  });
}

function decree(state: GameState, { objective, met }: EventOf<'objective'>): GameState {
  const decreed = new Map(state.decreed);
  if (met === null) decreed.delete(objective);
  else decreed.set(objective, met);
  return { ...state, decreed };
}

/** A shot or a melee on record shows that its phase has come. */
const atLeast = (state: GameState, phase: Phase): GameState =>
  PHASES.indexOf(phase) > PHASES.indexOf(state.phase) ? { ...state, phase } : state;

function applyOutcome(state: GameState, event: GameEvent): GameState {
  switch (event.type) {
    case 'place':
      return withUnits({ ...state, calls: callsAfter(state, event) }, (changes) => place(changes, event, state.turn));
    case 'status':
      return withUnits(state, (changes) => setStatus(changes, event));
    case 'piece':
      return setPiece(state, event);
    case 'die':
      return withUnits(state, (changes) => changes.did(event.unit, { die: event.die }));
    case 'move':
      return withUnits(state, (changes) => move(changes, event, state.turn));
    case 'shot':
      return withUnits(damagePiece(atLeast(state, 'shoot'), event), (changes) => shoot(changes, event));
    case 'fire':
    case 'roar':
      return withUnits(atLeast(state, 'shoot'), (changes) => usePower(changes, event));
    case 'melee':
      return withUnits(event.breakOff ? state : atLeast(state, 'melee'), (changes) => fight(changes, event));
    case 'diceOff':
      return { ...state, contests: state.contests + 1 };
    case 'initiative':
      return { ...state, contests: state.contests + 1, initiative: event.winner };
    case 'objective':
      return decree(state, event);
    case 'choice':
      return { ...state, chosen: new Map(state.chosen).set(event.choice, event.zone) };
    case 'trigger':
      return { ...state, fired: [...state.fired, event.trigger] };
    case 'call':
      return { ...state, calls: [...state.calls, { units: event.units, count: event.count }] };
    case 'score':
      return { ...state, awards: [...state.awards, { side: event.side, points: event.points, cause: event.cause }] };
    case 'phase':
      return { ...state, phase: event.phase };
    case 'turn':
      return beginTurn(state, event);
    case 'end':
      return {
        ...state,
        result: { winner: event.winner },
        endedByPoints: !!event.byPoints,
        endedBy: event.cause ?? null,
      };
    case 'marker':
    case 'roll':
    case 'ruling':
    case 'note':
      return state;
  }
}

/** The state after an event. It judges nothing: what is on record has happened. */
export const applyEvent = (state: GameState, event: GameEvent): GameState =>
  applyToMission(applyOutcome(state, event), event);

/** The state after a game's first `count` events; by default, after all. */
export const replay = (game: Game, count = game.events.length): GameState =>
  game.events.slice(0, count).reduce(applyEvent, initialState(game.scenario));

import { createRequire } from 'node:module';
import { judgeShot, shotsLeft } from '@shared/game/combat';
import { moveBan } from '@shared/game/moves';
import { act } from '@shared/game/referee';
import { forceOf } from '@shared/players/aims/forces';
import { fight } from '@shared/players/attacks';
import { MoveChoice } from '@shared/players/moves/move';
import { Plan } from '@shared/players/plan';
import { TACTICIAN } from '@shared/players/style';
import { timed } from './timing';

// boardgame.io's MCTS bot as a player of Robogear. For each unit in turn it chooses among the tactician's own options
// for a move, and then among the legal targets. Its playouts go through the referee, with dice of their own.

const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

const after = (game, action) => act(game, action).game ?? game;

/** A game in which one unit is to move, or to shoot. */
class Position {
  private choices?: ((game) => unknown)[];

  constructor(
    readonly field,
    readonly game,
    readonly waiting = game.state.table.units.filter(({ side }) => side === game.state.side).map(({ id }) => id),
    readonly hasMoved = false,
  ) {}

  private planFor(game) {
    return new Plan({ field: this.field, side: game.state.side, game, whim: () => 0 }, TACTICIAN);
  }

  private moves(unit: string) {
    if (moveBan(this.game, unit, true)) return [(game) => game];
    const plan = this.planFor(this.game);
    const choice = new MoveChoice(plan, forceOf(plan.seat, plan.aims, unit));
    return choice.options.all.map((option) => (game) => {
      const order = choice.tryOut(option)?.order;
      return order?.orders.length ? after(game, { do: 'move', ...order }) : game;
    });
  }

  private shots(unit: string) {
    const { game: now } = this;
    const weapon = now.world.figures.get(unit)?.profile.weapons[0].id;
    const enemies = now.state.table.units.filter(({ side }) => weapon && side !== now.state.side);
    const volleys = enemies
      .filter(({ id: target }) => judgeShot(now, { unit, target, weapon, unread: true }).chance > 0)
      .map(({ id: target }) => (start) => {
        let game = start;
        for (let left = shotsLeft(game, unit, weapon); left > 0; left--)
          game = after(game, { do: 'shoot', unit, target, weapon });
        return game;
      });
    return volleys.length > 0 ? volleys : [(game) => game];
  }

  get count() {
    const [unit] = this.waiting;
    return (this.choices ??= !unit ? [(game) => game] : this.hasMoved ? this.shots(unit) : this.moves(unit)).length;
  }

  /** The position after a choice, with the dice of some seed. */
  next(index: number, seed: number) {
    const { field, waiting, hasMoved } = this;
    let game = this.choices[index % this.count](this.game.with({ seed }));
    if (waiting.length > 0 && !hasMoved) return new Position(field, game, waiting, true);
    if (waiting.length > 0 && game.state.units.get(waiting[0]).status === 'table' && !game.state.result)
      for (const blow of fight(this.planFor(game), waiting[0])) game = after(game, blow);
    if (waiting.length > 1 || game.state.result) return new Position(field, game, waiting.slice(1));
    return new Position(field, after(game, { do: 'next' }));
  }
}

/** Plays one side's turn, to the start of the next, thinking for about some milliseconds. */
export async function mctsTurn(field, start, ms: number) {
  const { side, turn } = start.state;
  const sides = field.scenario.sides.map(({ id }) => id);
  let position = new Position(field, start);
  let [spent, iterations] = [0, 0];
  while (position.game.state.side === side && position.game.state.turn === turn && !position.game.state.result) {
    let chosen = 0;
    if (position.count > 1) {
      // Its state must be plain data, so it holds an index into these.
      const seen = [position];
      const playerOf = ({ G }) => sides.indexOf(seen[G.at].game.state.side);
      const game = {
        setup: () => ({ at: 0 }),
        moves: {
          choose: ({ G }, index) => ({
            at: seen.push(seen[G.at].next(index, start.record.seed + iterations + seen.length)) - 1,
          }),
        },
        turn: { maxMoves: 1, order: { first: playerOf, next: playerOf } },
        endIf({ G }) {
          const { result } = seen[G.at].game.state;
          return result
            ? result.winner
              ? { winner: String(sides.indexOf(result.winner)) }
              : { draw: true }
            : undefined;
        },
      };
      const enumerate = (G) =>
        Array.from({ length: seen[G.at].count }, (_, index) => ({ move: 'choose', args: [index] }));
      const share = (ms - spent) / (position.waiting.length * 2 - Number(position.hasMoved));
      const count = Math.max(2, iterations && Math.ceil((share * iterations) / spent));
      const bot = new MCTSBot({
        game,
        enumerate,
        iterations: count,
        playoutDepth: 500,
        seed: `${start.record.seed} ${turn} ${iterations}`,
      });
      const [answer, took] = timed(() =>
        bot.play(InitializeGame({ game, numPlayers: 2 }), String(sides.indexOf(side))),
      );
      [chosen] = (await answer).action.payload.args;
      [spent, iterations] = [spent + took, iterations + count];
    }
    position = position.next(chosen, start.record.seed);
  }
  return { game: position.game, spent };
}

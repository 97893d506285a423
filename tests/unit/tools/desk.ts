import { createHistory } from '@renderer/document/history';
import { LIGHT } from '@shared/drawing/palette';
import { stockProfile } from '@shared/catalogue/profiles';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { EditRefused } from '@shared/scenario/edits';

const PIXEL = 0.125;

export const WALL = {
  id: 'keep',
  kind: 'wall',
  points: [
    [20, 30],
    [100, 30],
  ],
  thickness: 2,
  top: 25,
};
export const BALCONY = {
  id: 'ledge',
  kind: 'balcony',
  outline: [
    [40, 31],
    [80, 31],
    [80, 37],
    [40, 37],
  ],
  bottom: 9.5,
  top: 10,
};
export const TOWER = {
  id: 'tower',
  kind: 'block',
  outline: [
    [10, 50],
    [30, 50],
    [30, 70],
    [10, 70],
  ],
  top: 20,
  ledge: true,
};
export const unit = (id, at, fields = {}) => ({ id, profile: 'warrior', side: 'red', at, ...fields });

/** A tool at work on a scenario, with no canvas: the real history and world, and a hand to drive it. */
export function desk(create, fields = {}) {
  const armies = { sides: [{ id: 'red' }], profiles: [stockProfile('warrior', 'en'), stockProfile('dragon', 'en')] };
  const start = createScenario({ ...armies, ...fields });
  const history = createHistory(start);
  const world = worldOf(start);
  const context = {
    get scenario() {
      return history.present.value;
    },
    get world() {
      return world.update(history.present.value);
    },
    language: 'en',
    floor: null,
    snapStep: 1,
    selection: [],
    select: (ids) => (context.selection = [...new Set(ids)]),
    edit(change) {
      try {
        history.edit(change);
      } catch (error) {
        if (!(error instanceof EditRefused)) throw error;
      }
    },
    beginGesture: history.beginGesture,
    commitGesture: history.commitGesture,
    cancelGesture: history.cancelGesture,
  };
  const tool = create(context);
  const view = () => tool.view({ palette: LIGHT, pixel: PIXEL });
  const send =
    (event) =>
    (at, keys = {}) => {
      tool[event]({ at, pixel: PIXEL, shift: false, alt: false, mod: false, clicks: 1, ...keys });
      view();
    };
  const [down, move, up] = ['down', 'move', 'up'].map(send);
  const click = (at, keys) => [move, down, up].forEach((event) => event(at, keys));
  function hold(from, to, keys) {
    move(from, keys);
    down(from, keys);
    move([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], keys);
    move(to, keys);
  }
  return {
    start,
    context,
    tool,
    view,
    move,
    up,
    click,
    hold,
    doubleClick: (at) => [1, 2].forEach((clicks) => click(at, { clicks })),
    drag(from, to, keys) {
      hold(from, to, keys);
      up(to, keys);
    },
    item: (id) => [...context.scenario.terrain, ...context.scenario.units].find((item) => item.id === id),
    texts: () => view().shapes.flatMap(({ text }) => text ?? []),
    /** Undoes everything, and counts the steps that took. */
    undoSteps() {
      let steps = 0;
      for (; history.canUndo.value; steps++) history.undo();
      return steps;
    },
  };
}

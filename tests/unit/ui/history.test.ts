import { expect, test } from 'vitest';
import { createHistory } from '@renderer/document/history';

const plus = (by) => (value) => ({ n: value.n + by });

test('a gesture is one step, however many edits it has', () => {
  const history = createHistory({ n: 0 });
  history.beginGesture();
  [1, 2, 3].forEach((by) => history.edit(plus(by)));
  history.undo();
  expect(history.present.value.n).toBe(6);
  history.commitGesture();
  history.undo();
  expect([history.present.value.n, history.canUndo.value]).toEqual([0, false]);
});

test('a cancelled gesture, and an edit that changes nothing, leave redo alone', () => {
  const history = createHistory({ n: 0 });
  history.edit(plus(1));
  history.undo();
  history.beginGesture();
  history.edit(plus(5));
  history.cancelGesture();
  history.edit((same) => same);
  history.redo();
  expect(history.present.value.n).toBe(1);
});

test('edits merge by key, but not across an undo or an ended merge', () => {
  const history = createHistory({ n: 0 });
  const nudge = () => history.edit(plus(1), { merge: 'nudge' });
  nudge();
  nudge();
  history.endMerge();
  nudge();
  history.undo();
  nudge();
  nudge();
  history.undo();
  expect(history.present.value.n).toBe(2);
  history.undo();
  expect(history.present.value.n).toBe(0);
});

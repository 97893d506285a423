import { createPinia, setActivePinia } from 'pinia';
import { expect, test } from 'vitest';
import { shortcutsOf } from '@renderer/ui/actions/table';
import { ACTIONS } from '@renderer/app/actions';

setActivePinia(createPinia());
const actions = ACTIONS.flatMap((source) => source());
const repeats = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test('no two actions share an id', () => {
  expect(actions.length).toBeGreaterThan(50);
  expect(repeats(actions.map(({ id }) => id))).toEqual([]);
});

test.each(['start', 'design', 'play', 'print'])('no two actions share a key in %s', (mode) => {
  expect(repeats(actions.filter(({ modes }) => modes?.includes(mode) ?? true).flatMap(shortcutsOf))).toEqual([]);
});

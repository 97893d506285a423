import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createScenario } from '@shared/scenario/create';
import { addItems, itemsOf, updateItems } from '@shared/scenario/edits';
import { withId } from '@shared/scenario/lists';

const id = fc.constantFrom(...'abcdefgh');
const step = fc.record({ kind: fc.constantFrom('add', 'move', 'rename'), id, other: id, asked: fc.array(id) });

test('after any edits, the index of ids finds what a plain search finds', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 5, maxLength: 30 }), (steps) => {
      let scenario = createScenario();
      const search = (wanted) => scenario.labels.find((label) => label.id === wanted);
      steps.forEach(({ kind, id, other, asked }, x) => {
        if (kind === 'add' && !search(id)) scenario = addItems(scenario, { labels: [{ id, text: id, at: [0, 0] }] });
        if (kind === 'move') scenario = updateItems(scenario, [id, other], { at: [x, 1] });
        if (kind === 'rename' && !search(other)) scenario = updateItems(scenario, [id], { id: other });
        expect(itemsOf(scenario, asked)).toEqual(scenario.labels.filter((label) => asked.includes(label.id)));
        expect(withId(scenario.labels, other)).toBe(search(other));
      });
    }),
  );
});

test('a list that has grown in place is indexed again', () => {
  const list = [{ id: 'a' }];
  expect(withId(list, 'b')).toBeUndefined();
  list.push({ id: 'b' });
  expect(withId(list, 'b')).toBe(list[1]);
});

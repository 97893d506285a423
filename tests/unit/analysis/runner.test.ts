import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { applyDelta, deltaBetween } from '@renderer/platform/analysis/delta';
import { createRunner } from '@renderer/platform/analysis/runner';
import { arena, blue, red } from '../combat/arena';

const { scenario } = arena({ units: [red([1, 1]), blue([9, 9])] });
const dragged = { ...scenario, units: [red([5, 5]), scenario.units[1]] };

test('a delta rebuilds any list', () => {
  const units = Array.from({ length: 8 }, (_, n) => red([n, n], { id: `u${n}` }));
  fc.assert(
    fc.property(fc.shuffledSubarray(units), fc.shuffledSubarray(units), (one, other) => {
      const [before, after] = [
        { ...scenario, units: one, briefing: 'x' },
        { ...scenario, units: other },
      ];
      expect(applyDelta(structuredClone(before), structuredClone(deltaBetween(before, after)))).toEqual(after);
    }),
  );
});

test('a delta holds only what changed, and never the picture', () => {
  const delta = deltaBetween(scenario, { ...dragged, picture: { data: 'large' } });
  expect(delta).toEqual({ units: { runs: [{ item: dragged.units[0] }, { from: 1, count: 1 }] } });
  expect(applyDelta(scenario, delta).units[1]).toBe(scenario.units[1]);
});

function startRunner() {
  const jobs = {
    where: (world, id) => world.figure(id).at,
    *watch(world, seen) {
      for (;;) yield seen.add(String(world.figure('u').at));
    },
  };
  const replies = [];
  const take = createRunner(jobs, (reply) => replies.push(reply));
  let sent;
  const run = (id, name, next, input) => {
    take({ kind: 'run', id, name, input, delta: deltaBetween(sent, next) });
    sent = next;
  };
  return { take, run, replies, untilReplies: (count) => vi.waitUntil(() => replies.length === count, 60_000) };
}

test('an endless job keeps its own scenario, lets others by, and can be cancelled', async () => {
  const { take, run, replies, untilReplies } = startRunner();
  const seen = new Set();
  run(1, 'watch', scenario, seen);
  run(2, 'where', dragged, 'u');
  await untilReplies(1);
  run(3, 'where', dragged, 'e');
  await untilReplies(2);
  take({ kind: 'cancel', id: 1 });
  expect(replies).toEqual([
    { id: 2, kind: 'done', output: [5, 5] },
    { id: 3, kind: 'done', output: [9, 9] },
    { id: 1, kind: 'cancelled' },
  ]);
  expect([...seen]).toEqual(['1,1']);
});

test('a senseless question or a broken scenario spoils no later job', async () => {
  const { run, replies, untilReplies } = startRunner();
  run(1, 'where', scenario, 'nobody');
  run(2, 'where', { ...scenario, units: [red([1, 1], { profile: 'lost' })] }, 'u');
  run(3, 'where', scenario, 'e');
  await untilReplies(3);
  expect(replies).toMatchObject([{ kind: 'refused', field: 'unit' }, { kind: 'refused' }, { output: [9, 9] }]);
});

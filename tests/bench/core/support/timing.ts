import { median } from '../../report';

const WARM_UP_MS = 300;

function now() {
  if (process.env.BENCH_CLOCK !== 'cpu') return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What some work gives, and the milliseconds that it takes. */
export function timed<T>(work: () => T): [result: T, ms: number] {
  const start = now();
  const result = work();
  return [result, now() - start];
}

/** Each side's median time in ms, once warm. The sides take turns, so that a busy moment costs all alike. */
export function race(rounds: number, ...sides: (() => unknown)[]) {
  for (const side of sides) for (const start = now(); now() - start < WARM_UP_MS;) side();
  const times = Array.from({ length: rounds }, () => sides.map((side) => timed(side)[1]));
  return sides.map((_, index) => median(times.map((round) => round[index])));
}

/** Work too quick to time singly: each side answers all of its questions in a round. Gives µs a question. */
export function raceEach<T>(rounds: number, ...sides: [questions: T[], answer: (question: T) => unknown][]) {
  // Counting the answers keeps the compiler from dropping the work.
  const batches = sides.map(([questions, answer]) => () => {
    let yeses = 0;
    for (const question of questions) if (answer(question)) yeses++;
    return yeses;
  });
  return race(rounds, ...batches).map((ms, index) => (1000 * ms) / sides[index][0].length);
}

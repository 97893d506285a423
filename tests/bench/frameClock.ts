import type { MapDriver } from '../e2e/support/map';

const WARM_UP = 15;
/** Konva draws in the frame after the event's. */
const TWO_FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

/**
 * Moves the mouse along an arc with a button down, a step to a frame, and gives the main thread's CPU time for
 * each step in ms. That is everything: the event, Vue, the rules, layout, and painting the canvases.
 */
export async function timeFrames(
  map: MapDriver,
  from: [number, number],
  button: 'left' | 'right',
  radius: number,
  frames = 35,
) {
  const { page } = map;
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  // The arc bends toward the middle of the map, so that it stays on it.
  const box = await map.stage.boundingBox();
  const down = from[1] < box.y + box.height / 2 ? radius : -radius;
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  const times = [];
  for (let step = 1, before = await clock(); step <= WARM_UP + frames; step++) {
    const angle = (1.5 * Math.PI * step) / (WARM_UP + frames);
    await page.mouse.move(from[0] + radius * Math.sin(angle), from[1] + down * (1 - Math.cos(angle)));
    await session.send('Runtime.evaluate', { expression: TWO_FRAMES, awaitPromise: true });
    const now = await clock();
    times.push(now - before);
    before = now;
  }
  await page.mouse.up({ button });
  await session.detach();
  return times.slice(WARM_UP);
}

export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

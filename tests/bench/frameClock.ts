import type { MapDriver } from '../e2e/support/map';

const WARM_UP = 15;

/** Runs in the page: one move to a frame, each stamped in the trace. */
async function replay({ path, buttons }) {
  const target = document.elementFromPoint(...path[0]);
  for (const [step, [clientX, clientY]] of path.slice(1).entries()) {
    // Between frames, as real input comes: a move made inside a frame would be drawn only with the next move.
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    console.timeStamp('step');
    const movement = { movementX: clientX - path[step][0], movementY: clientY - path[step][1] };
    target.dispatchEvent(
      new PointerEvent('pointermove', { clientX, clientY, ...movement, buttons, isPrimary: true, bubbles: true }),
    );
  }
}

/**
 * Moves the pointer along an arc with a button down, and gives the main thread's CPU time for each frame in ms.
 * That is everything: the event, Vue, the rules, layout, and painting the canvases. The moves are made in the page,
 * since those sent from outside come so slowly that the app takes each for a pause.
 */
export async function timeFrames(
  map: MapDriver,
  from: [number, number],
  button: 'left' | 'right',
  radius: number,
  frames = 45,
) {
  const { page } = map;
  // The arc bends toward the middle of the map, so that it stays on it.
  const box = await map.stage.boundingBox();
  const down = from[1] < box.y + box.height / 2 ? radius : -radius;
  const path = Array.from({ length: WARM_UP + frames + 2 }, (_, step) => {
    const angle = (1.5 * Math.PI * step) / (WARM_UP + frames);
    return [from[0] + radius * Math.sin(angle), from[1] + down * (1 - Math.cos(angle))].map(Math.round);
  });
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));

  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await page.evaluate(replay, { path, buttons: button === 'left' ? 1 : 2 });
  const traced = new Promise((done) => session.once('Tracing.tracingComplete', done));
  await session.send('Tracing.end');
  await traced;
  await page.mouse.up({ button });
  await session.detach();

  // `tts` is the thread's own clock, in µs.
  const stamps = events
    .filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'step')
    .map(({ tts }) => tts);
  const times = stamps
    .slice(1)
    .map((stamp, index) => (stamp - stamps[index]) / 1000)
    .slice(WARM_UP);
  if (times.length !== frames || !times.every((time) => time > 0))
    throw new Error('The trace has no thread clock for every frame.');
  return times;
}

export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

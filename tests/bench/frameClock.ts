import type { Page } from '@playwright/test';
import type { MapDriver } from '../e2e/support/map';

const WARM_UP = 15;
const FRAMES = 100;
/** Frames of a zoom between its turns; the last of them rest, so that sharpening is measured too. */
const ZOOM = { leg: 25, resting: 5, pixels: 6 };

/** Runs in the page: one event to a frame, each stamped in the trace. */
async function replay({ at, events }) {
  const target = document.elementFromPoint(...at);
  for (const event of events) {
    // Between frames, as real input comes: a move made inside a frame would be drawn only with the next move.
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    console.timeStamp('step');
    const init = { ...event, isPrimary: true, bubbles: true, cancelable: true };
    if (event)
      target.dispatchEvent(event.deltaY ? new WheelEvent('wheel', init) : new PointerEvent('pointermove', init));
  }
}

/** Moves the pointer along an arc with a button down, and times the frames. */
export async function timeMoves(
  map: MapDriver,
  from: [number, number],
  button: 'left' | 'right',
  radius: number,
  frames = FRAMES,
) {
  const { page } = map;
  // The arc bends toward the middle of the map, so that it stays on it.
  const box = await map.stage.boundingBox();
  const down = from[1] < box.y + box.height / 2 ? radius : -radius;
  const path = Array.from({ length: WARM_UP + frames + 2 }, (_, step) => {
    const angle = (1.5 * Math.PI * step) / (WARM_UP + frames);
    return [from[0] + radius * Math.sin(angle), from[1] + down * (1 - Math.cos(angle))].map(Math.round);
  });
  const moves = path.slice(1).map(([clientX, clientY], step) => ({
    clientX,
    clientY,
    movementX: clientX - path[step][0],
    movementY: clientY - path[step][1],
    buttons: button === 'left' ? 1 : 2,
  }));
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  const times = await timeFrames(page, from, moves);
  await page.mouse.up({ button });
  return times;
}

/** Pinches in to about 3× and out again, twice over, and times the frames. */
export function timeZoom({ page }: MapDriver, at: [number, number], frames = FRAMES) {
  const pinches = Array.from({ length: WARM_UP + frames + 1 }, (_, step) => {
    const deltaY = Math.floor(step / ZOOM.leg) % 2 ? ZOOM.pixels : -ZOOM.pixels;
    return step % ZOOM.leg < ZOOM.leg - ZOOM.resting ? { clientX: at[0], clientY: at[1], deltaY, ctrlKey: true } : null;
  });
  return timeFrames(page, at, pinches);
}

/**
 * The main thread's CPU time for each frame, in ms. That is everything: the event, Vue, the rules, layout, and painting
 * the canvases. The events are made in the page, since those sent from outside come so slowly that each is a pause.
 */
async function timeFrames(page: Page, at: [number, number], input: unknown[]) {
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));

  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await page.evaluate(replay, { at, events: input });
  const traced = new Promise((done) => session.once('Tracing.tracingComplete', done));
  await session.send('Tracing.end');
  await traced;
  await session.detach();

  // `tts` is the thread's own clock, in µs.
  const stamps = events
    .filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'step')
    .map(({ tts }) => tts);
  const times = stamps
    .slice(1)
    .map((stamp, index) => (stamp - stamps[index]) / 1000)
    .slice(WARM_UP);
  if (times.length !== input.length - WARM_UP - 1 || !times.every((time) => time > 0))
    throw new Error('The trace has no thread clock for every frame.');
  return times;
}

export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

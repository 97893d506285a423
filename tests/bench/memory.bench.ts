import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentStore, expectTitle } from '../e2e/support/document';
import { MapDriver } from '../e2e/support/map';
import { expect, ROOT, test } from '../e2e/support/test';
import { report } from './report';

const SCENE = join(ROOT, 'tests/fixtures/scenes/usual.parapet.json');
/** Memory counts as level within this ratio. */
const LEVEL = 1.1;
const SETTLE_MS = 2000;
const IDLE_MS = 3000;

/** Moves units and pieces to and fro, five to a frame. The edits merge, which keeps the undo history out of it. */
async function edit(page, count: number) {
  await (
    await documentStore(page)
  ).evaluate(async (store, count) => {
    for (let step = 0; step < count; step++) {
      const shift = ([x, y]) => [x + (step % 2 ? -0.5 : 0.5), y];
      const moved = (item) => ({
        ...item,
        ...(item.at ? { at: shift(item.at) } : { outline: item.outline.map(shift) }),
      });
      const list = step % 4 < 2 ? 'units' : 'terrain';
      const movable = store.scenario[list].filter((item) => item.at ?? item.outline);
      const chosen = movable[(step >> 2) % movable.length];
      const change = (old) => ({ ...old, [list]: old[list].map((item) => (item === chosen ? moved(item) : item)) });
      store.edit(change, { merge: 'benchmark' });
      if (step % 5 === 0) await new Promise(requestAnimationFrame);
    }
    store.markSaved(store.scenario);
  }, count);
}

/** The frames that the page paints, or asks for, while something goes on. */
async function framesDuring(session, work: () => Promise<unknown>) {
  const names = [];
  const collect = ({ value }) => names.push(...value.map(({ name }) => name));
  session.on('Tracing.dataCollected', collect);
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await work();
  await Promise.all([
    new Promise((done) => session.once('Tracing.tracingComplete', done)),
    session.send('Tracing.end'),
  ]);
  session.off('Tracing.dataCollected', collect);
  return Math.max(...['FireAnimationFrame', 'Paint'].map((kind) => names.filter((name) => name === kind).length));
}

test('memory after 1,000 edits and 50 files, and frames when idle', async ({ launch, folder }) => {
  const parapet = await launch({ file: SCENE });
  const { page, app } = parapet;
  const map = new MapDriver(page);
  await map.ready();
  const session = await page.context().newCDPSession(page);
  const scene = JSON.parse(readFileSync(SCENE, 'utf8'));
  let opened = 0;
  const openFiles = async (count: number) => {
    for (const last = opened + count; opened < last; opened++) {
      const [title, path] = [`Table ${opened}`, join(folder, `${opened}.parapet.json`)];
      writeFileSync(path, JSON.stringify({ ...scene, title }));
      await parapet.dialogs.answer('open', path);
      await parapet.menu('file.open');
      await expectTitle(page, title);
      await map.ready();
    }
  };
  const measure = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const mainHeap = await app.evaluate(() => {
      process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
      process.getBuiltinModule('node:vm').runInNewContext('gc')();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    });
    await page.waitForTimeout(SETTLE_MS);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const processes = await app.evaluate(({ app }) => app.getAppMetrics());
    return {
      "The page's heap": usedSize / 2 ** 20,
      "The main process's heap": mainHeap / 2 ** 20,
      'Working sets': processes.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    };
  };

  await edit(page, 200);
  await openFiles(10);
  const before = await measure();
  await edit(page, 1000);
  const edited = await measure();
  await openFiles(50);
  const after = { '1,000 edits': edited, '50 files more': await measure() };
  for (const [when, memory] of Object.entries(after)) {
    for (const [what, ours] of Object.entries(memory)) {
      const [work, theirs] = [`${what} after ${when}`, before[what]];
      report({ work, on: 'usual, canvas', ours, beside: 'before the edits', theirs, unit: 'MB', atMost: LEVEL });
    }
  }

  const idle = await framesDuring(session, () => page.waitForTimeout(IDLE_MS));
  expect(await framesDuring(session, () => edit(page, 20))).toBeGreaterThan(0);
  report({
    work: 'Idle for 3 s',
    on: 'usual, canvas',
    ours: idle,
    beside: 'none',
    theirs: 0,
    unit: 'frames',
    atMost: 1,
  });
});

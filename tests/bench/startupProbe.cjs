// Loaded into the main process of both Parapet and the empty window, so that both are measured alike.
const { readFileSync } = process.getBuiltinModule('node:fs');
const { app } = module.require('electron');

const SETTLE_MS = Number(process.env.PROBE_SETTLE_MS);

/** Proportional set size: memory that several processes share is counted once. */
const megabytesOf = ({ pid }) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1] / 1024;

/** Runs in the page: clicks each selector in turn as it appears, but only waits for the last. */
async function follow(selectors) {
  const frame = () => new Promise(globalThis.requestAnimationFrame);
  for (const selector of selectors) {
    while (!globalThis.document.querySelector(selector)) await frame();
    if (selector !== selectors.at(-1)) globalThis.document.querySelector(selector).click();
  }
  await frame();
  await frame();
}

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.executeJavaScript(`(${follow})(${process.env.PROBE_SELECTORS})`);
    const usableAt = Date.now();
    setTimeout(() => {
      const megabytes = app.getAppMetrics().reduce((sum, metric) => sum + megabytesOf(metric), 0);
      console.log(`probe ${JSON.stringify({ usableAt, megabytes })}`);
      app.exit();
    }, SETTLE_MS);
  });
});

import { expect, test } from './support/test';

test("the tests' calls reach a busy main process between its tasks, once each, and bring their results back", async ({
  launch,
}) => {
  const { app } = await launch({ args: ['--js-flags=--expose-gc'] });
  await app.evaluate(() => {
    globalThis.calls = 0;
    setInterval(() => {
      globalThis.midTask = true;
      for (const end = Date.now() + 30; Date.now() < end;);
      globalThis.gc();
      globalThis.midTask = false;
    });
  });
  for (let call = 1; call <= 10; call++) {
    expect(await app.evaluate(() => [++globalThis.calls, Boolean(globalThis.midTask)])).toEqual([call, false]);
  }
  await expect(app.evaluate((_, text) => Promise.reject(new Error(text)), 'passed on')).rejects.toThrow('passed on');
});

import type { ElectronApplication } from '@playwright/test';

/**
 * Makes `app.evaluate` wait for its own turn of the main process's event loop.
 *
 * Node's debugger breaks into running code, so a plain call can see the app halfway through a task. V8 also holds the
 * call's result only weakly until that task ends, and a collection meanwhile loses it.
 */
export function evaluateBetweenTasks(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (call, argument) =>
    evaluate(
      async (electron, [source, argument]) => {
        await new Promise(setImmediate);
        const result = await globalThis.eval(`(${source})`)(electron, argument);
        // The work that the call set off runs first, while the result is still held here.
        await new Promise(setImmediate);
        return result;
      },
      [String(call), argument],
    );
}

import type { ElectronApplication } from '@playwright/test';

export type DialogKind = 'open' | 'save' | 'message';

/** Stands in for the system's dialogs. One with no answer waiting is cancelled. */
export class Dialogs {
  constructor(private readonly app: ElectronApplication) {}

  async install() {
    await this.app.evaluate(({ dialog }) => {
      const state = (globalThis.testDialogs = { answers: { open: [], save: [], message: [] }, shown: [] });
      const answer = (kind, args) => {
        state.shown.push({ kind, ...args.at(-1) });
        return state.answers[kind].shift();
      };
      dialog.showOpenDialog = async (...args) => {
        const path = answer('open', args);
        return { canceled: !path, filePaths: path ? [path] : [] };
      };
      dialog.showSaveDialog = async (...args) => {
        const path = answer('save', args);
        return { canceled: !path, filePath: path ?? '' };
      };
      dialog.showMessageBox = async (...args) => {
        const { buttons = [], cancelId = 0 } = args.at(-1);
        const label = answer('message', args);
        if (label && !buttons.includes(label)) throw new Error(`No button "${label}" among ${buttons}`);
        return { response: label ? buttons.indexOf(label) : cancelId, checkboxChecked: false };
      };
    });
  }

  /** Queues the next answer: a path for `open` and `save`, a button's label for `message`. */
  async answer(kind: DialogKind, answer: string) {
    await this.app.evaluate((_, [kind, answer]) => globalThis.testDialogs.answers[kind].push(answer), [kind, answer]);
  }

  /** The `kind` and the options of every dialog so far. */
  shown() {
    return this.app.evaluate(() => globalThis.testDialogs.shown);
  }
}

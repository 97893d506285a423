import { CANCELLED, done, failed, type Outcome } from '@shared/bridge/channels';
import { say } from '@shared/locale/phrase';
import { printJobText } from '@shared/locale/print';
import type { Answer, Contents, Question, Subject } from './sheets.worker';

/** Lays out one booklet and draws its pages, in a worker, so that a large table never blocks input. */
export class Typesetter {
  readonly contents: Promise<Outcome<Contents>>;
  private readonly worker = new Worker(new URL('./sheets.worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: ((outcome: Outcome<unknown>) => void)[] = [];
  private ending: Outcome<never> | undefined;

  constructor(subject: Subject) {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      this.waiting.shift()?.('value' in data ? done(data.value) : failed(data.problem));
    });
    this.worker.addEventListener('error', ({ message }) =>
      this.close(failed(say(printJobText.failed, { detail: message }))),
    );
    this.contents = this.ask(subject);
  }

  page(index: number): Promise<Outcome<string>> {
    return this.ask(index);
  }

  /** Stops at once; whatever is still awaited ends as `ending`. */
  close(ending: Outcome<never> = CANCELLED): void {
    this.ending ??= ending;
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve(ending);
  }

  private ask<Value>(question: Question): Promise<Outcome<Value>> {
    if (this.ending) return Promise.resolve(this.ending);
    this.worker.postMessage(question);
    return new Promise((resolve) => this.waiting.push(resolve as (outcome: Outcome<unknown>) => void));
  }
}

import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import { CANCELLED, done, type Outcome } from '@shared/bridge/channels';
import { printChannels, type PrintDocument, type PrintProgress, type SaveFormat } from '@shared/bridge/print';
import { say } from '@shared/locale/phrase';
import { printText } from '@shared/locale/print';
import { connect } from '@renderer/platform/bridge';
import { ask } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import type { Preview } from './usePreview';

export interface PrintJob {
  /** Null unless a job is running. */
  progress: ShallowRef<PrintProgress | null>;
  save(preview: Preview, name: string, format: SaveFormat): Promise<void>;
  print(preview: Preview): Promise<void>;
  cancel(): void;
}

const main = connect(printChannels);

/** Takes the previewed pages to a file or to the printer, one job at a time. */
export function usePrintJob(): PrintJob {
  const progress = shallowRef<PrintProgress | null>(null);
  let cancelled = false;

  async function draw({ contents, typesetter }: Preview): Promise<Outcome<PrintDocument>> {
    const { captions } = contents;
    const pages: string[] = [];
    for (const index of captions.keys()) {
      progress.value = { stage: 'drawing', done: index, total: captions.length };
      const page = await typesetter.page(index);
      if (cancelled) return CANCELLED;
      if (page.status !== 'done') return page;
      pages.push(page.value);
    }
    progress.value = { stage: 'loading', done: 0, total: pages.length };
    return done({ ...contents, pages });
  }

  async function run<Value>(
    preview: Preview,
    send: (document: PrintDocument) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    if (progress.value) return CANCELLED;
    cancelled = false;
    const stopListening = main.on('progress', (latest) => (progress.value = latest));
    try {
      const drawn = await draw(preview);
      const outcome = drawn.status === 'done' ? await send(drawn.value) : drawn;
      if (outcome.status === 'failed') void ask({ title: printText.notPrinted, message: outcome.problem });
      return outcome;
    } finally {
      stopListening();
      progress.value = null;
    }
  }

  function cancel(): void {
    cancelled = true;
    if (progress.value) void main.call.cancel();
  }

  onScopeDispose(cancel);
  return {
    progress,
    cancel,
    async save(preview, name, format) {
      const dialogTitle = t(format === 'pdf' ? printText.saveTitle : printText.savePicturesTitle);
      const saved = await run(preview, (document) => main.call.save({ format, document, name, dialogTitle }));
      if (saved.status === 'done')
        toast(say(printText.saved, { name: saved.value[0]!, more: saved.value.length - 1 }), { tone: 'good' });
    },
    async print(preview) {
      if ((await run(preview, main.call.sendToPrinter)).status === 'done') toast(printText.sent, { tone: 'good' });
    },
  };
}

import { watch } from 'vue';
import { recoveryText } from '@shared/locale/files';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { toast } from '@renderer/ui/toasts';
import { files } from './connection';

/** The longest that an edit waits to be copied. */
const DELAY_MS = 2000;

let loaded: Scenario | undefined;
let copied: Scenario | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failing = false;

/** Hands unsaved work to the main process, unless it has it already. */
export async function keepCopyNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const { settled, dirty } = useDocument();
  if (!dirty || settled === copied) return;
  copied = settled;
  try {
    await files.call.keepCopy({ text: JSON.stringify(settled), edited: settled !== loaded });
    failing = false;
  } catch {
    if (!failing) toast(recoveryText.copiesFailing, { tone: 'bad' });
    failing = true;
    copied = undefined;
  }
}

export function keepRecoveryCopies(): void {
  const document = useDocument();
  watch(
    () => document.loads,
    () => (loaded = document.scenario),
    { flush: 'sync' },
  );
  watch(
    () => document.dirty && document.settled,
    (unsaved, before) => {
      if (!unsaved) copied = undefined;
      // The first edit after a save is copied at once; a burst of edits shares a copy.
      else timer ??= setTimeout(() => void keepCopyNow(), before ? DELAY_MS : 0);
    },
  );
}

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
    timer ??= setTimeout(() => void keepCopyNow(), DELAY_MS);
  }
}

/** A field commits what was typed when it loses the focus. Undo then goes to the scenario, and not to the field. */
export function commitTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Comes before another version takes the place of unsaved work, whose copies must outlive the next save. */
export async function setWorkAside(): Promise<void> {
  await keepCopyNow();
  await files.call.setCopiesAside();
  copied = undefined;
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

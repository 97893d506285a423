import { watch } from 'vue';
import pLimit from 'p-limit';
import { recoveryText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import { shell, transport } from '@renderer/platform/bridge';
import { useDocument } from '@renderer/document/document';
import { toast } from '@renderer/ui/toasts';
import { closingChecks, files } from './connection';
import { showNativeMenu } from './nativeMenu';
import { followOutsideChange } from './outsideChanges';
import { commitTyping, keepRecoveryCopies } from './recoveryCopies';
import { recoverWork, resumeAfterCrash } from './restoring';
import { useFiles } from './store';

function logErrors(): void {
  const log = (error: unknown): void =>
    void shell.call.logError(error instanceof Error ? (error.stack ?? error.message) : String(error));
  addEventListener('error', (event) => log(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => log(event.reason));
}

function reportState(): void {
  const scenario = useDocument();
  const store = useFiles();
  watch(
    [() => scenario.loads, () => store.file?.id ?? null, () => store.name, () => scenario.dirty],
    ([load, file, name, dirty]) => void files.call.report({ load, file, name, dirty }),
    { immediate: true },
  );
}

function acceptDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    transport.drop(file);
  });
}

async function answerClosing(): Promise<void> {
  await files.call.answerClosing('asking');
  commitTyping();
  let closes = false;
  try {
    for (const mayClose of closingChecks) if (!(await mayClose())) return;
    closes = await useFiles().mayClose();
  } finally {
    await files.call.answerClosing(closes ? 'close' : 'stay');
  }
}

async function openIncoming(asked = files.call.takeIncoming()): Promise<void> {
  const incoming = await asked;
  if (incoming.status !== 'cancelled') commitTyping();
  await useFiles().show(incoming);
}

async function loadRecent(): Promise<void> {
  useFiles().recent = await files.call.recent();
}

async function takeUpWork(): Promise<void> {
  const [started, incoming] = [files.call.start(), files.call.takeIncoming()];
  const { resumed, suspect, hasLostWork } = await started;
  if (resumed) await resumeAfterCrash(resumed);
  if (suspect !== undefined) toast(say(recoveryText.suspect, { name: suspect }), { tone: 'bad' });
  await openIncoming(incoming);
  if (hasLostWork) void recoverWork(recoveryText.afterCrash);
}

export async function setUpFiles(): Promise<void> {
  logErrors();
  reportState();
  keepRecoveryCopies();
  acceptDrops();
  const oneAtATime = pLimit(1);
  files.on('changedOutside', (change) => void oneAtATime(() => followOutsideChange(change)));
  files.on('closing', () => void answerClosing());
  files.on('incoming', () => void openIncoming());
  files.on('recentChanged', () => void loadRecent());
  const answers = Promise.all([loadRecent(), takeUpWork()]);
  // The main process answers while the menu is worded, and builds the menu while the page is drawn.
  showNativeMenu();
  await answers;
}

import type { CopyContent, CopySet, FileHandle } from '@shared/bridge/files';
import { recoveryText } from '@shared/locale/files';
import type { Wording } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { openDialog } from '@renderer/ui/dialogs';
import { toast } from '@renderer/ui/toasts';
import { files } from './connection';
import { scenarioOrTell } from './reading';
import { commitTyping, setWorkAside } from './recoveryCopies';
import { useFiles } from './store';

export interface Restored {
  scenario: Scenario;
  file: FileHandle | null;
  /** Present if it is a copy of a game of that scenario. */
  game?: { copy: string; events: number };
}

export interface CopiesOffer {
  title: Wording;
  intro: Wording;
  empty: Wording;
  sets: readonly CopySet[];
}

const pickCopy = (offer: CopiesOffer): Promise<Restored | undefined> =>
  openDialog<Restored>(() => import('./CopiesDialog.vue'), { offer });

export async function recoverWork(intro = recoveryText.intro): Promise<void> {
  const sets = await files.call.recoveryCopies();
  // Before they are drawn, so that a copy which crashes the page is not offered at every start.
  await files.call.markLostWorkSeen().catch(reportError);
  const picked = await pickCopy({ title: recoveryText.title, intro, empty: recoveryText.none, sets });
  if (picked?.game) await files.call.openGameCopy(picked.game.copy);
  else if (picked) await useFiles().replace(picked.scenario, picked.file, true);
}

export async function restoreVersion(file: FileHandle): Promise<void> {
  commitTyping();
  const versions = await files.call.versions(file.id);
  const document = useDocument();
  const { loads } = document;
  const picked = await pickCopy({
    title: recoveryText.versionsTitle,
    intro: recoveryText.versionsIntro,
    empty: recoveryText.noVersions,
    sets: versions.copies.length > 0 ? [versions] : [],
  });
  if (!picked) return;
  await setWorkAside();
  if (loads === document.loads) document.edit(() => picked.scenario);
}

export async function resumeAfterCrash({ text, file }: CopyContent): Promise<void> {
  const scenario = await scenarioOrTell(text, file?.name ?? '');
  if (scenario && (await useFiles().replace(scenario, file, true))) toast(recoveryText.resumed, { tone: 'warn' });
}

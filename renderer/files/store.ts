import { defineStore } from 'pinia';
import { computed, nextTick, shallowRef } from 'vue';
import pLimit from 'p-limit';
import type { Outcome } from '@shared/bridge/channels';
import type { FileHandle, OpenedFile, RecentFile } from '@shared/bridge/files';
import { commonText } from '@shared/locale/controls';
import { fileText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { openDialog } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { files } from './connection';
import { keepCopyNow } from './recoveryCopies';
import { importIfMap, readOrTell, scenarioOrTell } from './reading';

/** The open scenario's file, and the ways of opening and saving one. */
export const useFiles = defineStore('files', () => {
  const document = useDocument();
  const recent = shallowRef<readonly RecentFile[]>([]);
  /** A file belongs to one load, so a scenario that was loaded some other way can never be saved over it. */
  const binding = shallowRef<{ load: number; file: FileHandle | null }>({ load: 0, file: null });
  const file = computed(() => (binding.value.load === document.loads ? binding.value.file : null));
  const title = computed(() => document.scenario.title.trim() || t(commonText.untitled));
  const name = computed(() => file.value?.name ?? title.value);
  /** Saves and changes of scenario take turns, however fast they are asked for. */
  const inTurn = pLimit(1);

  function bind(handle: FileHandle | null): void {
    binding.value = { load: document.loads, file: handle };
  }

  async function write(askWhere: boolean): Promise<boolean> {
    const { writeScenario } = await import('@shared/scenario/file');
    const { settled, loads } = document;
    const request = { text: writeScenario(settled), title: title.value, file: file.value?.id ?? null, askWhere };
    const saved = await files.call.save(request);
    if (saved && loads === document.loads) {
      bind(saved);
      document.markSaved(settled);
    }
    return saved !== null;
  }

  /** Whether the open scenario may be put away; asks if it is unsaved. */
  async function mayLeave(): Promise<boolean> {
    // The main process must have heard of the last edit, and the user may edit again during a slow save.
    for (await nextTick(); document.dirty; await nextTick()) {
      await keepCopyNow();
      const choice = await files.call.askAboutUnsaved();
      if (choice !== 'save') return choice === 'discard';
      if (!(await write(false))) return false;
    }
    return true;
  }

  /** Shows another scenario, once the open one is dealt with. `unsaved` marks work that exists nowhere else. */
  const replace = (scenario: Scenario, handle: FileHandle | null, unsaved: boolean): Promise<boolean> =>
    inTurn(async () => {
      if (!(await mayLeave())) return false;
      document.load(scenario, { unsaved });
      bind(handle);
      return true;
    });

  async function show(outcome: Outcome<OpenedFile>): Promise<void> {
    const opened = readOrTell(outcome);
    if (!opened || (await importIfMap(opened))) return;
    const scenario = await scenarioOrTell(opened.text, opened.file.name);
    if (scenario) await replace(scenario, opened.file, false);
  }

  async function createNew(): Promise<void> {
    const scenario = await openDialog<Scenario>(() => import('./NewTableDialog.vue'));
    if (scenario) await replace(scenario, null, false);
  }

  async function exportCopy(): Promise<void> {
    const { withoutUnusedProfiles, writeScenario } = await import('@shared/scenario/file');
    const copy = await (await import('./secrets')).forItsReader(document.settled);
    if (!copy) return;
    const text = writeScenario(withoutUnusedProfiles(copy));
    const outcome = await files.call.exportCopy({ text, title: title.value });
    if (outcome.status === 'done') toast(say(fileText.exported, { name: outcome.value }), { tone: 'good' });
    if (outcome.status === 'failed') toast(outcome.problem, { tone: 'bad' });
  }

  return {
    recent,
    file,
    name,
    bind,
    replace,
    show,
    createNew,
    exportCopy,
    open: async () => show(await files.call.open()),
    openRecent: async (id: string) => show(await files.call.read(id)),
    /** Opens a scenario that has no file: a sample, or with `unsaved`, an import. False if the user cancels. */
    openUnsaved: (scenario: Scenario, { unsaved = false } = {}) => replace(scenario, null, unsaved),
    save: () => inTurn(() => write(false)),
    saveAs: () => inTurn(() => write(true)),
    mayClose: () => inTurn(mayLeave),
  };
});

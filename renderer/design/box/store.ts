import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { EMPTY_BOX, piecesOf } from '@shared/box/contents';
import type { PieceBox } from '@shared/box/file';
import { boxChannels } from '@shared/bridge/box';
import { boxText } from '@shared/locale/box';
import { say } from '@shared/locale/phrase';
import { connect } from '@renderer/platform/bridge';
import { ask } from '@renderer/ui/dialogs';
import { language } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';

/** My box. The main process keeps it, and it is saved after every change. */
export const useBox = defineStore('box', () => {
  const main = connect(boxChannels).call;
  const box = shallowRef(EMPTY_BOX);
  const pieces = computed(() => piecesOf(box.value, language.value));
  /** The id of the piece that the piece tool places. */
  const chosen = shallowRef('rampart');

  const loaded = main.load().then(({ box: stored, trouble }) => {
    box.value = stored;
    if (trouble) void ask({ title: boxText.unreadable, message: trouble.outcome, details: trouble.faults });
  });

  /** Applies a change, unless the box could not be read back after it. Resolves to whether it did. */
  async function change(edit: (box: PieceBox) => PieceBox): Promise<boolean> {
    const [{ readBox, writeBox }] = await Promise.all([import('@shared/box/file'), loaded]);
    const next = edit(box.value);
    const text = writeBox(next);
    const reading = readBox(text);
    if (!reading.ok) {
      void ask({ title: boxText.notChanged, details: reading.faults });
      return false;
    }
    box.value = next;
    const saved = await main.save(text);
    if (saved.status === 'failed') toast(say(boxText.notSaved, { cause: saved.problem }), { tone: 'bad' });
    return true;
  }

  return { box, pieces, chosen, loaded, change };
});

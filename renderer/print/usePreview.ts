import { shallowRef, onScopeDispose, watch, type ShallowRef } from 'vue';
import type { Phrase } from '@shared/locale/phrase';
import type { Contents, Subject } from './sheets.worker';
import { Typesetter } from './typesetter';

/** A booklet that is laid out, and what draws its pages. The preview and the printer both take them from here. */
export interface Preview {
  contents: Contents;
  typesetter: Typesetter;
}

export interface LivePreview {
  /** The last one stays on show while the next is laid out. */
  preview: ShallowRef<Preview | null>;
  problem: ShallowRef<Phrase | null>;
  busy: ShallowRef<boolean>;
}

export function usePreview(subject: () => Subject): LivePreview {
  const live: LivePreview = { preview: shallowRef(null), problem: shallowRef(null), busy: shallowRef(true) };
  let coming: Typesetter | undefined;

  watch(
    subject,
    async (next) => {
      coming?.close();
      const typesetter = (coming = new Typesetter(next));
      live.busy.value = true;
      const outcome = await typesetter.contents;
      if (outcome.status === 'cancelled' || coming !== typesetter) return;
      coming = undefined;
      live.preview.value?.typesetter.close();
      if (outcome.status === 'failed') typesetter.close();
      live.preview.value = outcome.status === 'done' ? { contents: outcome.value, typesetter } : null;
      live.problem.value = outcome.status === 'failed' ? outcome.problem : null;
      live.busy.value = false;
    },
    { immediate: true },
  );

  onScopeDispose(() => {
    coming?.close();
    live.preview.value?.typesetter.close();
  });
  return live;
}

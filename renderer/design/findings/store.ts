import { defineStore } from 'pinia';
import type { Ref } from 'vue';
import type { Finding } from '@shared/checks/findings';
import { itemsOf } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { atReadablePace } from '@renderer/document/readable';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';

export const SEVERITIES = ['error', 'warning', 'note'] as const;

/** Each `*.findings.ts` exports a function that starts a live list of findings. */
const sources = import.meta.glob<() => Readonly<Ref<readonly Finding[]>>>('../../**/*.findings.ts', {
  eager: true,
  import: 'default',
});

/** What is wrong with the open scenario, gravest first. */
export const useFindings = defineStore('findings', () => {
  const [document, selection, view] = [useDocument(), useSelection(), useView()];

  const lists = Object.values(sources).map((start) => start());
  const all = atReadablePace(() => {
    const found = lists.flatMap((list) => list.value);
    return SEVERITIES.flatMap((severity) => found.filter((finding) => finding.severity === severity));
  });

  let visited = -1;

  function goTo(index: number): void {
    const finding = all.value[index];
    if (!finding) return;
    visited = index;
    const things = new Set(itemsOf(document.scenario, finding.subjects).map(({ id }) => id));
    const ids = finding.subjects.filter((id) => things.has(id));
    selection.set(ids.slice(0, 1));
    if (ids.length > 0) view.reveal(ids);
  }

  return { all, goTo, goToNext: () => goTo((visited + 1) % all.value.length) };
});

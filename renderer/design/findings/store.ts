import { defineStore } from 'pinia';
import { itemsOf } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { heldDuringDrag } from '@renderer/document/dragPause';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { FINDING_SOURCES } from './sources';

export const SEVERITIES = ['error', 'warning', 'note'] as const;

/** What is wrong with the open scenario, gravest first. */
export const useFindings = defineStore('findings', () => {
  const [document, selection, view] = [useDocument(), useSelection(), useView()];

  const lists = FINDING_SOURCES.map((start) => start());
  const all = heldDuringDrag(() => {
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

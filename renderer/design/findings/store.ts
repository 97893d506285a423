import { defineStore } from 'pinia';
import { computed } from 'vue';
import { SEVERITIES, type Finding } from '@shared/checks/findings';
import { isIntended, toggleIntended } from '@shared/checks/intended';
import { findIn, itemsOf, MISSION_LISTS } from '@shared/scenario/lists';
import { useDocument } from '@renderer/document/document';
import { heldDuringDrag } from '@renderer/document/dragPause';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { openCard } from '../story/state';
import { FINDING_SOURCES } from './sources';

/** What is wrong with the open scenario, gravest first, and apart from that, what its designer means. */
export const useFindings = defineStore('findings', () => {
  const [document, selection, view] = [useDocument(), useSelection(), useView()];

  const lists = FINDING_SOURCES.map((start) => start());
  const found = heldDuringDrag(() => {
    const unsorted = lists.flatMap((list) => list.value);
    return SEVERITIES.flatMap((severity) => unsorted.filter((finding) => finding.severity === severity));
  });
  const all = computed(() => found.value.filter((finding) => !isIntended(document.settled, finding)));
  const intended = computed(() => found.value.filter((finding) => isIntended(document.settled, finding)));

  let visited = -1;

  function goTo(finding: Finding | undefined): void {
    if (!finding) return;
    visited = all.value.indexOf(finding);
    const things = new Set(itemsOf(document.scenario, finding.subjects).map(({ id }) => id));
    const ids = finding.subjects.filter((id) => things.has(id));
    selection.set(ids.slice(0, 1));
    if (ids.length > 0) view.reveal(ids);
    const card = findIn(document.scenario, MISSION_LISTS, finding.subjects[0] ?? '');
    if (card) openCard.value = card.id;
    if (card || finding.rule.startsWith('mission.')) view.panel = 'story';
  }

  const goToNext = (): void => goTo(all.value[(visited + 1) % all.value.length]);
  const toggle = (finding: Finding): unknown => document.edit((scenario) => toggleIntended(scenario, finding));

  return { all, intended, goTo, goToNext, toggle };
});

import { defineStore } from 'pinia';
import { computed } from 'vue';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useView } from '../../stores/view';
import { naturalLine } from './line';

/** The line of the side section, for the section itself and for its mark on the map. */
export const useSection = defineStore('section', () => {
  const [document, selection, view] = [useDocument(), useSelection(), useView()];
  return { line: computed(() => view.sectionLine ?? naturalLine(document.world, selection)) };
});

import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Language } from '@shared/locale/phrase';
import { PAPERS, type Paper } from '@shared/sheets/page/paper';
import {
  AIDS,
  dayOf,
  DEFAULT_PARTS,
  type Aid,
  type Area,
  type Edition,
  type ScenarioPart,
  type Sheet,
} from '@shared/sheets/page/request';
import { useDocument } from '@renderer/document/document';
import { preference } from '@renderer/platform/settings';
import { language as shownLanguage } from '@renderer/ui/i18n';

/** What the user has chosen to print. It outlives a visit to another mode. */
export const usePrintChoices = defineStore('print', () => {
  const sheet = shallowRef<Sheet>('scenario');
  const paper = preference<Paper>('paper', 'A4', (stored) => PAPERS.some((one) => one === stored));
  /** Null follows the interface. */
  const language = shallowRef<Language | null>(null);
  const parts = shallowRef<readonly ScenarioPart[]>(DEFAULT_PARTS);
  const aids = shallowRef<readonly Aid[]>(AIDS);
  const colour = shallowRef(true);
  const side = shallowRef<string>();
  const takeoffMap = shallowRef<string>();
  const area = shallowRef<Area>();
  /** Counts the times that the Print command was given in Print mode. */
  const printCommands = shallowRef(0);

  const edition = computed<Omit<Edition, 'date'>>(() => ({
    paper: paper.value,
    language: language.value ?? shownLanguage.value,
  }));
  const editionToday = (): Edition => ({ ...edition.value, date: dayOf(new Date()) });

  const document = useDocument();
  watch(
    () => document.loads,
    () => (side.value = takeoffMap.value = area.value = undefined),
  );

  return { sheet, paper, language, parts, aids, colour, side, takeoffMap, area, printCommands, edition, editionToday };
});

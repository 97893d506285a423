import { createGlobalState } from '@vueuse/core';
import type { Component } from 'vue';
import type { Wording } from '@shared/locale/phrase';
import { ChartColumn, FlaskConical, List, Package, Scale, ScrollText, SlidersHorizontal, Users } from '@lucide/vue';
import { armyText } from '@shared/locale/army';
import { balanceText } from '@shared/locale/balance';
import { boxText } from '@shared/locale/box';
import { listText } from '@shared/locale/design';
import { inspectorText } from '@shared/locale/inspector';
import { rulesPanelText } from '@shared/locale/rulesPanel';
import { storyText } from '@shared/locale/story';
import { tryText } from '@shared/locale/try';
import { useMomentLater } from '@renderer/ui/momentLater';

/** The first time that Design opens, the map is drawn before the panels round it. */
export const usePanelsReady = createGlobalState(useMomentLater);

interface Panel {
  id: string;
  /** One short word. */
  label: Wording;
  icon: Component;
  load: () => Promise<{ default: Component }>;
}

/** The tabs of Design's right column. */
export const PANELS: readonly Panel[] = [
  {
    id: 'inspector',
    label: inspectorText.tab,
    icon: SlidersHorizontal,
    load: () => import('./inspector/InspectorPanel.vue'),
  },
  { id: 'list', label: listText.tab, icon: List, load: () => import('./list/ListPanel.vue') },
  { id: 'box', label: boxText.panel, icon: Package, load: () => import('./box/BoxPanel.vue') },
  { id: 'army', label: armyText.panel, icon: Users, load: () => import('./army/ArmyPanel.vue') },
  { id: 'story', label: storyText.panel, icon: ScrollText, load: () => import('./story/StoryPanel.vue') },
  { id: 'rules', label: rulesPanelText.tab, icon: Scale, load: () => import('./rules/RulesPanel.vue') },
  { id: 'try', label: tryText.tab, icon: FlaskConical, load: () => import('./try/TryPanel.vue') },
  { id: 'balance', label: balanceText.tab, icon: ChartColumn, load: () => import('./balance/BalancePanel.vue') },
];

<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { turnsOf } from '@shared/game/history';
import type { Game } from '@shared/game/types';
import { printText } from '@shared/locale/print';
import { reportText } from '@shared/locale/sheets/reference';
import { translate } from '@shared/locale/translate';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { usePrintChoices } from './choices';
import PrintPanel from './PrintPanel.vue';

const props = defineProps<{ game: Game }>();
defineEmits<{ close: [] }>();

const MARGIN = 64;

const choices = usePrintChoices();
const { width, height } = useWindowSize();
// Secrets stay off the screen while the game goes on.
const secrets = shallowRef(turnsOf(props.game).at(-1)!.end.result !== null);
const subject = computed(() => ({ game: props.game, request: { ...choices.editionToday(), secrets: secrets.value } }));
</script>

<template>
  <UiDialog :title="reportText.report" :width="width - MARGIN" :height="height - MARGIN" flush @close="$emit('close')">
    <PrintPanel :subject :kind="translate(reportText.report, choices.edition.language)">
      <PanelSection v-if="game.scenario.objectives.some(({ secret }) => secret)">
        <SwitchField v-model="secrets" :label="printText.showSecrets" />
      </PanelSection>
    </PrintPanel>
  </UiDialog>
</template>

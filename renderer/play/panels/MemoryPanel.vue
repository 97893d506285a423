<script setup lang="ts">
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { reserves } from '@shared/game/state';
import { actionsOf } from '@shared/game/referee';
import { playText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiTabs from '@renderer/ui/kit/UiTabs.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import EventLog from './EventLog.vue';
import ForcesList from './ForcesList.vue';
import ObjectivesList from './ObjectivesList.vue';

const TABS = { forces: ForcesList, objectives: ObjectivesList, log: EventLog };

const record = useRecord();
const focus = useFocus();
const due = computed(() =>
  reserves(record.state)
    .filter(
      ({ unit, due }) =>
        due && [null, unit.side].includes(record.state.side) && actionsOf(record.now, unit.id).length > 0,
    )
    .map(({ unit }) => unit.id),
);
</script>

<template>
  <div class="memory">
    <div v-if="due.length" class="due notice warn row" role="status">
      <span class="grow">{{
        t(playText.reservesDue, { names: [...new Set(due.map((id) => unitName(record.state, id)))] })
      }}</span>
      <UiButton
        :label="playText.bringOn"
        variant="primary"
        @click="perform(...due.map((unit) => ({ do: 'arrive' as const, unit })))"
      />
    </div>
    <UiTabs
      v-model="focus.tab"
      class="tabs"
      :options="optionsFrom(playText, ['forces', 'objectives', 'log'])"
      :label="playText.memory"
    >
      <component :is="TABS[focus.tab]" />
    </UiTabs>
  </div>
</template>

<style scoped>
.memory {
  display: flex;
  flex-direction: column;
}
.due {
  max-height: 30%;
  margin: 8px 8px 0;
  overflow: auto;
}
.tabs {
  flex: 1;
  min-height: 0;
}
</style>

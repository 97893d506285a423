<script setup lang="ts">
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { choicesToDeclare, dueNow, openChoices } from '@shared/game/records';
import { missionPlayText } from '@shared/locale/missionPlay';
import { playText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import ChoiceCard from './ChoiceCard.vue';
import { useMission } from './store';

// What there is to do as a turn begins: secret choices, and reserves.
const record = useRecord();
const mission = useMission();

const choices = computed(() => {
  const urgent = choicesToDeclare(record.now);
  return openChoices(record.now).filter(
    (choice) => record.state.turn === 1 && !mission.dismissed.has(choice.id) && !urgent.includes(choice),
  );
});
const due = computed(() => dueNow(record.now));
</script>

<template>
  <div v-if="choices.length + due.entries.length" class="notices stack scroll">
    <ChoiceCard v-for="choice in choices" :key="choice.id" class="notice info" :choice>
      <UiButton v-if="!record.onScreen" :label="missionPlayText.onPaper" @click="mission.dismissed.add(choice.id)" />
    </ChoiceCard>
    <div v-if="due.entries.length && due.allMay" class="due notice warn row" role="status">
      <span class="grow">{{
        t(playText.reservesDue, { names: due.entries.map(({ unit }) => unitName(record.state, unit)) })
      }}</span>
      <UiButton
        :label="playText.bringOn"
        variant="primary"
        @click="perform(...due.entries.map(({ action }) => action))"
      />
    </div>
    <div v-else-if="due.entries.length" class="due notice warn stack" role="status">
      <span>{{ t(missionPlayText.someDue) }}</span>
      <div class="row wrap">
        <UiButton
          v-for="{ unit, action } in due.entries"
          :key="unit"
          :label="unitName(record.state, unit)"
          @click="perform(action)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.notices {
  flex: none;
  max-height: 45%;
  margin: 8px 8px 0;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { ruleWords } from '@shared/game/describeMission';
import type { MissionRule } from '@shared/game/mission';
import { canFire } from '@shared/game/triggers';
import { missionPlayText, recordText } from '@shared/locale/missionPlay';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';

/** A trigger in words, and the umpire's button that fires it. */
const props = defineProps<{ rule: MissionRule }>();

const record = useRecord();
const firings = computed(() => record.state.fired.filter((id) => id === props.rule.id).length);
</script>

<template>
  <div class="rule card row" :data-trigger="rule.id">
    <p class="grow small">
      <strong v-if="rule.name">{{ rule.name }}. </strong>{{ t(ruleWords(record.game.scenario, rule)) }}
      <span v-if="rule.secret" class="badge warn">{{ t(missionPlayText.secret) }}</span>
      <span v-if="firings" class="badge good">{{ t(missionPlayText.fired, { n: firings }) }}</span>
    </p>
    <UiButton
      v-if="canFire(record.now, rule) && !record.state.endedBy"
      :label="recordText.happened"
      @click="perform({ do: 'trigger', trigger: rule.id })"
    />
  </div>
</template>

<style scoped>
.rule > .button {
  flex: none;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { knowsMarker, markerName } from '@shared/game/describeMission';
import { markersCarriedBy } from '@shared/game/markers';
import { recordsOf } from '@shared/game/records';
import { missionPlayText, recordText } from '@shared/locale/missionPlay';
import { say } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import { dropSecondClick, handlingOf } from './handling';
import { useMission } from './store';

/** What a figure has to do with the mission. */
const props = defineProps<{ unit: string }>();

const record = useRecord();
const mission = useMission();

const records = computed(() => recordsOf(record.now, props.unit, mission.secrets));
const carried = computed(() =>
  markersCarriedBy(record.state, props.unit)
    .filter(({ id }) => knowsMarker(record.game.scenario, id, mission.secrets))
    .map(({ id }) => ({ id, words: { marker: markerName(record.game.scenario, id) }, ...handlingOf(record.now, id) })),
);
</script>

<template>
  <template v-if="records.length + carried.length">
    <h3>
      {{ carried.map(({ words }) => t(missionPlayText.carries, words)).join(' · ') || t(missionPlayText.mission) }}
    </h3>
    <div class="choices" @click.capture="dropSecondClick">
      <UiButton v-for="({ label, actions }, index) in records" :key="index" :label @click="perform(...actions)" />
      <template v-for="{ id, words, drop, friends } in carried" :key="id">
        <UiButton v-if="drop" :label="say(recordText.drop, words)" @click="perform(drop)" />
        <UiMenu v-if="friends.length" :items="friends"><UiButton :label="say(recordText.give, words)" /></UiMenu>
      </template>
    </div>
  </template>
</template>

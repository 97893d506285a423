<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { knowsMarker } from '@shared/game/describeMission';
import { markersOf, missionOf } from '@shared/game/mission';
import { bringingOut } from '@shared/game/records';
import { missionPlayText, recordText } from '@shared/locale/missionPlay';
import { nameOf } from '@shared/scenario/accessors';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import { dropSecondClick, handlingOf } from './handling';
import RuleCard from './RuleCard.vue';
import { useMission } from './store';

// The markers, and the triggers that everybody knows.
const record = useRecord();
const mission = useMission();

const markers = computed(() =>
  markersOf(record.game.scenario)
    .filter(({ id }) => knowsMarker(record.game.scenario, id, mission.secrets))
    .map((marker) => ({
      id: marker.id,
      name: marker.loadOf ? missionPlayText.load : nameOf(marker),
      carrier: record.state.markers.get(marker.id)!.carrier,
      out: record.onScreen || record.state.endedBy ? [] : bringingOut(record.now, marker.id, mission.secrets),
      ...handlingOf(record.now, marker.id),
    })),
);
const rules = computed(() => missionOf(record.game.scenario).triggers.filter(({ secret }) => secret === undefined));
</script>

<template>
  <section
    v-if="markers.length + rules.length"
    class="stack"
    :aria-label="t(missionPlayText.mission)"
    @click.capture="dropSecondClick"
  >
    <div v-for="marker in markers" :key="marker.id" class="card stack" :data-marker="marker.id">
      <div class="row wrap">
        <Flag :size="18" aria-hidden="true" />
        <strong class="grow">{{ t(marker.name) }}</strong>
        <span v-if="marker.carrier" class="badge info">{{
          t(missionPlayText.carriedBy, { name: unitName(record.state, marker.carrier) })
        }}</span>
        <UiMenu v-else-if="marker.takers.length" :items="marker.takers"
          ><UiButton :label="recordText.takenBy"
        /></UiMenu>
        <span v-else class="badge">{{ t(missionPlayText.lying) }}</span>
      </div>
      <div v-if="marker.drop" class="row wrap">
        <UiButton
          v-if="marker.out.length"
          :label="recordText.isOut"
          variant="primary"
          @click="perform(...marker.out)"
        />
        <UiButton :label="recordText.dropIt" @click="perform(marker.drop)" />
        <UiMenu v-if="marker.friends.length" :items="marker.friends"><UiButton :label="recordText.giveIt" /></UiMenu>
      </div>
    </div>
    <RuleCard v-for="rule in rules" :key="rule.id" :rule />
  </section>
</template>

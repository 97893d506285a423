<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import { zoneIn } from '@shared/game/conditions';
import { sideName } from '@shared/game/describe';
import { mayKnow } from '@shared/game/objectives';
import { openChoices } from '@shared/game/records';
import { commonText } from '@shared/locale/controls';
import { missionPlayText } from '@shared/locale/missionPlay';
import { peopleIn } from '@shared/players/opponent';
import { nameOf } from '@shared/scenario/accessors';
import type { Choice } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import { dropSecondClick } from './handling';
import { useMission } from './store';

/** A secret choice. `asking` is for one that cannot wait, and the slot for other ways to answer. */
const props = defineProps<{ choice: Choice; asking?: boolean }>();

const record = useRecord();
const mission = useMission();
const isChoosing = shallowRef(false);

const isOpen = computed(() => openChoices(record.now).includes(props.choice));
/** What was left on paper is said aloud, so nobody need look away. */
const isDeclared = computed(
  () => !record.onScreen && (props.asking || record.state.turn > 1 || mission.dismissed.has(props.choice.id)),
);
const words = computed(() => ({ side: sideName(record.game.scenario, props.choice.side), name: nameOf(props.choice) }));
const status = computed(() => {
  const zone = zoneIn(record.state, props.choice.id);
  if (!zone) return missionPlayText.notMade;
  return mayKnow(mission.secrets, props.choice.side) ? nameOf(zone) : missionPlayText.made;
});
const title = computed(() => {
  if (!isOpen.value || (isDeclared.value && !props.asking)) return words.value.name;
  return t(missionPlayText[isDeclared.value ? 'toDeclare' : 'toChoose'], words.value);
});

function leave(): void {
  mission.pointed = undefined;
  isChoosing.value = false;
}

function choose(zone: string): void {
  leave();
  perform({ do: 'choose', choice: props.choice.id, zone });
}

onBeforeUnmount(leave);
</script>

<template>
  <div class="stack" :data-choice="choice.id" @click.capture="dropSecondClick">
    <p>{{ title }}</p>
    <span v-if="!isOpen" class="row"
      ><span class="badge info">{{ t(status) }}</span></span
    >
    <template v-else-if="isChoosing || asking">
      <strong v-if="!isDeclared && peopleIn(record.now).length > 1" class="small">{{
        t(missionPlayText.lookAway)
      }}</strong>
      <div class="row wrap">
        <UiButton
          v-for="zone in choice.zones"
          :key="zone"
          class="grow"
          :label="nameOf(zoneIn(record.state, zone)!)"
          @pointerenter="mission.pointed = zone"
          @pointerleave="mission.pointed = undefined"
          @focus="mission.pointed = zone"
          @blur="mission.pointed = undefined"
          @click="choose(zone)"
        />
        <UiButton v-if="!asking" :label="commonText.cancel" variant="ghost" @click="leave" />
      </div>
    </template>
    <div v-else class="row wrap">
      <UiButton
        :label="missionPlayText[isDeclared ? 'declare' : 'choose']"
        variant="primary"
        @click="isChoosing = true"
      />
      <slot />
    </div>
  </div>
</template>

<script setup lang="ts">
import { Check, MapPin, Users } from '@lucide/vue';
import { computed } from 'vue';
import { isConfirmed, poseOfUnit } from '@shared/game/state';
import { wrapDegrees } from '@shared/geometry/vector';
import { doubtText } from '@shared/locale/disputes';
import { figureText } from '@shared/locale/play';
import { cm, t } from '@renderer/ui/i18n';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../interaction/focus';
import { TURNS } from './turnButtons';
import WallDistance from './WallDistance.vue';

const record = useRecord();
const focus = useFocus();
const unit = computed(() => focus.figure!.unit);
const pose = computed(() => poseOfUnit(unit.value));
const floors = computed(() => record.now.world.floorsAt(pose.value.at).map((value) => ({ value, label: cm(value) })));
/** A piece that has gone may leave a figure on no floor at all. */
const hasChoiceOfFloor = computed(() => floors.value.some(({ value }) => value !== pose.value.elevation));
</script>

<template>
  <h3>{{ t(figureText.place) }}</h3>
  <div class="row wrap">
    <UiButton
      class="grow"
      :label="figureText.put"
      :icon="MapPin"
      :pressed="focus.aim?.ask === 'place'"
      @click="focus.aim = { ask: 'place' }"
    />
    <template v-if="!record.onScreen">
      <UiButton
        class="grow"
        :label="doubtText.confirm"
        :icon="Check"
        :disabled="isConfirmed(record.state, focus.figure!)"
        @click="focus.place(focus.party(unit.id, false))"
      />
      <UiButton
        v-for="{ degrees, label, icon } in TURNS"
        :key="degrees"
        :label
        :icon
        icon-only
        variant="plain"
        @click="focus.put(unit.id, { ...pose, facing: wrapDegrees(pose.facing + degrees) })"
      />
    </template>
    <UiButton
      v-if="unit.squad !== undefined"
      :label="figureText.squad"
      :icon="Users"
      icon-only
      variant="plain"
      @click="focus.chooseSquad(unit.id)"
    />
  </div>
  <SegmentedControl
    v-if="hasChoiceOfFloor && pose.flight === 'ground'"
    :model-value="pose.elevation"
    :options="floors"
    :label="figureText.floor"
    @update:model-value="focus.put(unit.id, { ...pose, elevation: $event })"
  />
  <WallDistance v-if="!record.onScreen" />
</template>

<style scoped>
.grow {
  flex: 1 1 auto;
  padding-inline: 6px;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import { HeartPlus, Skull } from '@lucide/vue';
import { computed } from 'vue';
import { fullHealth, poseOfUnit } from '@shared/game/state';
import { isFighting } from '@shared/game/fighting';
import { gameText } from '@shared/locale/game';
import { figureText } from '@shared/locale/play';
import { isWarrior } from '@shared/rules/fantasy/card';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../interaction/focus';
import LevelAndStance from './LevelAndStance.vue';

const record = useRecord();
const focus = useFocus();
const figure = computed(() => focus.figure!);
const body = computed(() => record.now.world.figure(figure.value.unit.id));
const isBurnable = computed(() => !!body.value.profile.card && isWarrior(body.value));
</script>

<template>
  <h3>{{ t(figureText.record) }}</h3>
  <LevelAndStance v-if="!record.onScreen" :figure="body" :pose="poseOfUnit(figure.unit)" @choose="focus.mark" />
  <div class="choices">
    <template v-if="!record.onScreen">
      <UiButton
        v-if="body.traits.runs"
        :label="figureText.ran"
        :pressed="figure.ran"
        @click="focus.mark({ ran: !figure.ran })"
      />
      <UiButton
        v-if="body.traits.engages || body.traits.makesWay"
        :label="gameText.fighting"
        :pressed="isFighting(record.now, figure.unit.id)"
        @click="focus.mark({ fighting: !isFighting(record.now, figure.unit.id) })"
      />
      <UiButton
        v-if="figure.wounded || isBurnable"
        :label="gameText.wounded"
        :pressed="figure.wounded"
        @click="focus.mark({ wounded: !figure.wounded })"
      />
    </template>
    <UiButton
      v-if="fullHealth(record.state.scenario, figure.unit) > 1"
      :label="figureText.wound"
      @click="focus.mark({ wounds: figure.wounds + 1 })"
    />
    <UiButton :label="figureText.casualty" :icon="Skull" variant="danger" @click="focus.mark({ destroyed: true })" />
    <UiButton
      v-if="figure.wounds > 0"
      class="heal"
      :label="figureText.heal"
      :icon="HeartPlus"
      icon-only
      variant="plain"
      @click="focus.mark({ wounds: figure.wounds - 1 })"
    />
  </div>
</template>

<style scoped>
.choices > .heal.heal {
  flex: none;
}
</style>

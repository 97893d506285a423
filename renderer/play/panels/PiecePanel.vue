<script setup lang="ts">
import { Hammer } from '@lucide/vue';
import { computed } from 'vue';
import { figureText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import UiButton from '../../ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../referee/focus';
import SidePanel from './SidePanel.vue';

const record = useRecord();
const focus = useFocus();
const piece = computed(() => record.game.scenario.terrain.find(({ id }) => id === focus.id)!);
const isBroken = computed(() => record.state.destroyedPieces.has(piece.value.id));
</script>

<template>
  <SidePanel :title="nameOf(piece)" @close="focus.choose(null)">
    <UiButton
      :label="isBroken ? figureText.mend : figureText.broken"
      :icon="Hammer"
      size="large"
      :variant="isBroken ? 'plain' : 'danger'"
      @click="record.record({ type: 'piece', piece: piece.id, destroyed: !isBroken })"
    />
  </SidePanel>
</template>

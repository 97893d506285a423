<script setup lang="ts">
import { playingSides } from '@shared/scenario/mission';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import SideName from '../SideName.vue';

defineEmits<{ choose: [side: string] }>();

const record = useRecord();
</script>

<template>
  <div class="sides stack">
    <UiButton v-for="{ id } in playingSides(record.game.scenario)" :key="id" @click="$emit('choose', id)"
      ><SideName :side="id"
    /></UiButton>
  </div>
</template>

<style scoped>
.sides {
  --control: 52px;
  font-size: 20px;
}
</style>

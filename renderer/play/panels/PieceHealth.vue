<script setup lang="ts">
import { computed } from 'vue';
import { pieceHealth } from '@shared/game/state';
import { gameText } from '@shared/locale/game';
import { t } from '@renderer/ui/i18n';
import { useRecord } from '../record/store';

/** What is left of a gate or the like. Nothing, for any other id. */
const props = defineProps<{ id: string }>();

const record = useRecord();
const health = computed(() => {
  const full = record.now.world.solid(props.id)?.terrain.health;
  return full ? { left: pieceHealth(record.state, props.id), full } : undefined;
});
</script>

<template>
  <span v-if="health" class="badge" :class="{ bad: health.left < health.full }" data-health>
    ♥ {{ t(gameText.health, health) }}
  </span>
</template>

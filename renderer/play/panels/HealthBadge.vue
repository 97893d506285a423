<script setup lang="ts">
import { computed } from 'vue';
import { fullHealth, healthLeft } from '@shared/game/state';
import type { UnitState } from '@shared/game/types';
import { gameText } from '@shared/locale/game';
import { t } from '@renderer/ui/i18n';
import { useRecord } from '../record/store';

const props = defineProps<{ figure: UnitState }>();

const record = useRecord();
const health = computed(() => ({
  left: healthLeft(record.state, props.figure),
  full: fullHealth(record.state.scenario, props.figure.unit),
}));
</script>

<template>
  <span
    v-if="health.full > 1 && figure.status === 'table'"
    class="badge"
    :class="{ bad: figure.wounds > 0 }"
    data-health
  >
    ♥ {{ t(gameText.health, health) }}
  </span>
</template>

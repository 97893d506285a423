<script setup lang="ts">
import type { Wording } from '@shared/locale/phrase';
import NumberField from '@renderer/ui/kit/NumberField.vue';

/** A length read off the tape. The verdict follows each keystroke. */
defineProps<{ label: Wording; hint?: Wording }>();
const length = defineModel<number>();
</script>

<template>
  <NumberField
    v-model="length"
    class="length"
    live
    optional
    unit="cm"
    :min="0"
    :max="10000"
    :label
    :hint
    @clear="length = undefined"
  />
</template>

<style scoped>
.length :deep(.input) {
  height: 50px;
  font-size: 28px;
  font-weight: 600;
}
</style>

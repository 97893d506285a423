<script setup lang="ts">
import { computed } from 'vue';
import { floorText } from '@shared/locale/design';
import { say } from '@shared/locale/phrase';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import type { Text } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { floorSteps } from './floorSteps';

const document = useDocument();
const view = useView();

function labelOf(n: number | null): Text {
  if (n === null) return floorText.all;
  return n === 0 ? floorText.ground : say(floorText.upTo, { n });
}

const options = computed(() =>
  floorSteps(document.settled)
    .toReversed()
    .map((value) => ({ value, label: labelOf(value) })),
);
</script>

<template>
  <SelectField
    v-model="view.floor"
    class="floor-filter"
    hide-label
    :label="floorText.label"
    :options
    :placeholder="labelOf(view.floor)"
  />
</template>

<style scoped>
.floor-filter {
  flex: 0 0 124px;
}
</style>

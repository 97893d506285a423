<script setup lang="ts">
import { MousePointerClick } from '@lucide/vue';
import { onBeforeUnmount, shallowRef } from 'vue';
import { storyText } from '@shared/locale/story';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { usePicking, type Request } from './picking';

/** Stays pressed while the map is waiting for the click that `ask` asked for. */
const props = defineProps<{ ask: () => void; label?: Text }>();
const picking = usePicking();
const mine = shallowRef<Request>();
const isAsking = (): boolean => !!mine.value && picking.request === mine.value;

function toggle(): void {
  if (isAsking()) return picking.stop();
  props.ask();
  mine.value = picking.request;
}
onBeforeUnmount(() => isAsking() && picking.stop());
</script>

<template>
  <UiButton
    icon-only
    variant="plain"
    :icon="MousePointerClick"
    :label="label ?? storyText.pickPlace"
    :pressed="isAsking()"
    @click="toggle"
  />
</template>

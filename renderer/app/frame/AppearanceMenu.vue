<script setup lang="ts">
import { Languages } from '@lucide/vue';
import { computed } from 'vue';
import { frameText } from '@shared/locale/frame';
import { actions } from '@renderer/ui/actions/table';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';

const items = computed(() =>
  [frameText.language, frameText.theme].flatMap((heading) => [
    { heading },
    ...actions.value.filter(({ menu }) => menu?.submenu === heading),
  ]),
);
</script>

<template>
  <UiMenu :items>
    <UiButton icon-only :icon="Languages" :label="frameText.appearance" />
  </UiMenu>
</template>

<script setup lang="ts">
import { frameText } from '@shared/locale/frame';
import { TOOL_GROUPS } from './toolList';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
</script>

<template>
  <div class="rail scroll" role="group" :aria-label="t(frameText.tools)">
    <template v-for="(group, index) in TOOL_GROUPS" :key="index">
      <hr v-if="index > 0" />
      <ActionButton v-for="{ id } in group" :key="id" :action="`tool.${id}`" variant="ghost" />
    </template>
  </div>
</template>

<style scoped>
.rail {
  display: grid;
  grid-template-columns: repeat(2, 54px);
  align-content: start;
  padding: 4px;
  overflow-x: hidden;
  border-right: 1px solid var(--line);
}
.rail > .button {
  flex-direction: column;
  gap: 2px;
  min-height: 48px;
  padding: 0;
  font-size: 10.5px;
  line-height: 1.1;
}
.rail :deep(svg) {
  width: 18px;
  height: 18px;
}
hr {
  grid-column: 1 / -1;
  margin: 3px 8px;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>

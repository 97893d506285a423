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
  display: flex;
  flex-direction: column;
  width: 72px;
  padding: 4px;
  overflow-x: hidden;
  border-right: 1px solid var(--line);
}
.rail > .button {
  flex: 0 1 50px;
  flex-direction: column;
  gap: 2px;
  min-height: 35px;
  padding: 0;
  font-size: 10.5px;
  line-height: 1.1;
}
.rail :deep(svg) {
  width: 18px;
  height: 18px;
}
hr {
  margin: 3px 8px;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>

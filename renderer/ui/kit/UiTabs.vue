<script setup lang="ts" generic="Value extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { t, type Text } from '../i18n';
import type { Option } from './option';

/** A row of tabs over the default slot, which shows the chosen tab's content. */
defineProps<{ options: readonly Option<Value>[]; label: Text; /** Icons above small labels. */ stacked?: boolean }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen" class="tabs">
    <TabsList class="tab-list" :class="{ stacked }" :aria-label="t(label)">
      <TabsTrigger
        v-for="option in options"
        :key="option.value"
        class="tab"
        :value="option.value"
        :disabled="option.disabled"
      >
        <component :is="option.icon" v-if="option.icon" :size="stacked ? 18 : 16" aria-hidden="true" />
        {{ t(option.label) }}
      </TabsTrigger>
    </TabsList>
    <TabsContent :key="chosen" :value="chosen" class="tab-content scroll"><slot /></TabsContent>
  </TabsRoot>
</template>

<style>
.tabs {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.tab-list {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  box-shadow: inset 0 -1px var(--line);
}
.tab {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 7px 10px;
  color: var(--muted);
  outline-offset: -2px;
}
.tab:hover {
  color: var(--text);
}
.tab[aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent);
}
.tab-list.stacked {
  flex-wrap: nowrap;
  padding: 0 4px;
}
.stacked > .tab {
  flex: auto;
  flex-direction: column;
  gap: 2px;
  padding: 7px 1px 6px;
  font-size: 10px;
}
.tab-content {
  position: relative;
  flex: 1;
  outline-offset: -2px;
}
</style>

<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue';
import {
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui';
import type { Action } from '../actions/action';
import { describeShortcut } from '../actions/shortcuts';
import { shortcutsOf, type Submenu } from '../actions/table';
import { t, type Text } from '../i18n';

type Command = Omit<Action, 'id'> & { id?: string };
export type MenuItem = Command | Submenu | { heading: Text } | 'line';

/** The rows of a menu. */
defineProps<{ items: readonly MenuItem[] }>();
defineEmits<{ run: [command: Command] }>();
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <DropdownMenuSeparator v-if="item === 'line'" class="menu-line" />
    <DropdownMenuLabel v-else-if="'heading' in item" class="menu-heading small muted">{{
      t(item.heading)
    }}</DropdownMenuLabel>
    <DropdownMenuSub v-else-if="'items' in item">
      <DropdownMenuSubTrigger class="list-row">
        <span class="menu-icon"
          ><component :is="item.items[0]?.icon" v-if="item.items[0]?.icon" :size="16" aria-hidden="true"
        /></span>
        <span class="grow">{{ item.label }}</span>
        <ChevronRight class="muted" :size="16" aria-hidden="true" />
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal>
        <DropdownMenuSubContent class="menu scroll" :side-offset="4" :collision-padding="8">
          <MenuItems :items="item.items" @run="$emit('run', $event)" />
        </DropdownMenuSubContent>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <DropdownMenuItem
      v-else
      class="list-row"
      :role="item.checked ? 'menuitemradio' : 'menuitem'"
      :aria-checked="item.checked?.()"
      :disabled="item.enabled?.() === false"
      @select="$emit('run', item)"
    >
      <span class="menu-icon"
        ><Check v-if="item.checked?.()" :size="16" aria-hidden="true" /><component
          :is="item.icon"
          v-else-if="item.icon"
          :size="16"
          aria-hidden="true"
      /></span>
      <span class="grow">{{ t(item.label) }}</span>
      <span v-if="item.shortcut" class="menu-keys small muted" aria-hidden="true">{{
        describeShortcut(shortcutsOf(item)[0]!)
      }}</span>
    </DropdownMenuItem>
  </template>
</template>

<style>
.menu {
  z-index: 60;
  min-width: 190px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px;
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
}
.menu,
.menu .list-row {
  outline: none;
}
.menu [data-disabled] {
  opacity: 0.45;
}
.menu-heading {
  padding: 6px 8px 2px;
}
.menu-line {
  margin: 4px;
  border-top: 1px solid var(--line);
}
.menu-icon {
  display: flex;
  flex: 0 0 16px;
}
.menu-keys {
  padding-left: 12px;
}
</style>

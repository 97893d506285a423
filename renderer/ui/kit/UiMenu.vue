<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Action } from '../actions/action';
import { t, type Text } from '../i18n';

export type MenuItem = Pick<Action, 'label' | 'icon' | 'enabled' | 'checked' | 'run'> | { heading: Text };

/** A drop-down list of commands. The slot is the button that opens it. */
defineProps<{ items: readonly MenuItem[] }>();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu scroll" align="end" :side-offset="4" :collision-padding="8">
        <template v-for="(item, index) in items" :key="index">
          <DropdownMenuLabel v-if="'heading' in item" class="menu-heading small muted">{{
            t(item.heading)
          }}</DropdownMenuLabel>
          <DropdownMenuItem
            v-else
            class="list-row"
            :role="item.checked ? 'menuitemradio' : 'menuitem'"
            :aria-checked="item.checked?.()"
            :disabled="item.enabled?.() === false"
            @select="item.run()"
          >
            <component :is="item.icon" v-if="item.icon" :size="16" aria-hidden="true" />
            <span class="grow">{{ t(item.label) }}</span>
            <Check v-if="item.checked?.()" :size="16" aria-hidden="true" />
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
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
</style>

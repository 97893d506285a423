<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import MenuItems, { type MenuItem } from './MenuItems.vue';

export type { MenuItem };

/** A drop-down list of commands. The slot is the button that opens it. */
defineProps<{ items: readonly MenuItem[] }>();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu scroll" align="end" :side-offset="4" :collision-padding="8">
        <MenuItems :items @run="$event.run()" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

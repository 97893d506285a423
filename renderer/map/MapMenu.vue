<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import type { Point } from '@shared/geometry/vector';
import { mapText } from '@shared/locale/map';
import { actions, isEnabled, withSubmenus } from '@renderer/ui/actions/table';
import { t } from '@renderer/ui/i18n';
import MenuItems, { type MenuItem } from '@renderer/ui/kit/MenuItems.vue';

/** Sections of ids from the table of actions. An id also stands for all those that go on from it after a dot. */
export type MenuSections = readonly (readonly string[])[];

/** The map's right-click menu, at a point of the map in pixels. It leaves out what cannot be done now. */
const props = defineProps<{ at: Point; sections: MenuSections }>();
defineEmits<{ run: [id: string]; close: [] }>();

const items = props.sections
  .map((ids) => ids.flatMap((id) => actions.value.filter((action) => `${action.id}.`.startsWith(`${id}.`))))
  .map((section) => withSubmenus(section.filter(isEnabled)))
  .filter((section) => section.length > 0)
  .flatMap((section): MenuItem[] => ['line', ...section])
  .slice(1);
</script>

<template>
  <DropdownMenuRoot open @update:open="$emit('close')">
    <DropdownMenuTrigger
      as="span"
      :aria-label="t(mapText.map)"
      :style="{ position: 'absolute', left: `${at[0]}px`, top: `${at[1]}px` }"
    />
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu scroll"
        side="right"
        align="start"
        :side-offset="2"
        :collision-padding="8"
        @close-auto-focus.prevent
      >
        <MenuItems :items @run="$emit('run', $event.id!)" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

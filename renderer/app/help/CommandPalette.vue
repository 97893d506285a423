<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed, shallowRef, useId, watch } from 'vue';
import { commonText } from '@shared/locale/controls';
import { frameText, menuText } from '@shared/locale/frame';
import type { Action } from '@renderer/ui/actions/action';
import { describeShortcut } from '@renderer/ui/actions/shortcuts';
import { actions, appliesNow, isEnabled, shortcutsOf, titleOf } from '@renderer/ui/actions/table';
import { t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { searchFor } from '@renderer/ui/search';

const emit = defineEmits<{ close: [id?: string] }>();

const listId = useId();
const query = shallowRef('');
const active = shallowRef(0);

const MENUS = Object.keys(menuText);
const menuPlace = ({ menu }: Action): number =>
  menu ? MENUS.indexOf(menu.name) * 1000 + menu.section : Number.MAX_SAFE_INTEGER;

const found = computed(() => {
  const fits = searchFor(query.value);
  const typed = query.value.trim().toLowerCase();
  const rank = (action: Action): number =>
    (isEnabled(action) ? 0 : 2) + (titleOf(action).toLowerCase().startsWith(typed) ? 0 : 1);
  // Its names in both languages count, so a command is found from a guide in either.
  const words = (action: Action): string => [titleOf(action), ...Object.values(action.label)].join(' ');
  return actions.value
    .filter((action) => action.id !== 'help.commands' && appliesNow(action) && fits(words(action)))
    .sort((a, b) => rank(a) - rank(b) || menuPlace(a) - menuPlace(b));
});

watch(query, () => (active.value = 0));

function step(by: number): void {
  active.value = (active.value + by + found.value.length) % found.value.length || 0;
  document.getElementById(`${listId}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

function choose(action: Action | undefined): void {
  if (action && isEnabled(action)) emit('close', action.id);
}
</script>

<template>
  <UiDialog :title="frameText.commandsTitle" :width="560" :height="460" @close="emit('close')">
    <input
      v-model="query"
      class="input query"
      role="combobox"
      :aria-expanded="found.length > 0"
      spellcheck="false"
      :aria-controls="listId"
      :aria-activedescendant="found.length ? `${listId}-${active}` : undefined"
      :aria-label="t(commonText.search)"
      :placeholder="t(frameText.commands)"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter.prevent="choose(found[active])"
    />
    <div v-show="found.length" :id="listId" class="scroll" role="listbox" :aria-label="t(frameText.commandsTitle)">
      <div
        v-for="(action, index) in found"
        :id="`${listId}-${index}`"
        :key="action.id"
        class="list-row"
        role="option"
        :aria-selected="index === active"
        :aria-disabled="!isEnabled(action)"
        @mousedown.prevent
        @click="choose(action)"
      >
        <span class="icon row muted"
          ><component :is="action.icon" v-if="action.icon" :size="16" aria-hidden="true"
        /></span>
        <span class="truncate">{{ titleOf(action) }}</span>
        <Check v-if="action.checked?.()" :size="14" aria-hidden="true" />
        <span class="grow small muted">{{ action.menu && t(menuText[action.menu.name]) }}</span>
        <kbd v-if="action.shortcut">{{ describeShortcut(shortcutsOf(action)[0]!) }}</kbd>
      </div>
    </div>
    <EmptyNote v-if="!found.length" :text="commonText.nothingFound" />
  </UiDialog>
</template>

<style scoped>
.query {
  flex: none;
  height: 36px;
  font-size: var(--text-large);
}
.list-row {
  min-height: 32px;
  cursor: pointer;
}
.icon {
  flex: 0 0 18px;
}
[aria-disabled='true'] {
  opacity: 0.45;
  cursor: default;
}
</style>

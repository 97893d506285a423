<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { commonText } from '@shared/locale/controls';
import { frameText, modeText } from '@shared/locale/frame';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import LogoMark from '@renderer/ui/kit/LogoMark.vue';
import { useMomentLater } from '@renderer/ui/momentLater';

const AppearanceMenu = defineAsyncComponent(() => import('./AppearanceMenu.vue'));

/** The menu's library is slow to load, and the first screen need not wait for it. */
const hasMenu = useMomentLater();
const document = useDocument();
const view = useView();
const title = computed(() => document.scenario.title);
</script>

<template>
  <header class="top-bar">
    <div class="row">
      <button
        type="button"
        class="home row"
        :title="t(modeText.start)"
        data-action="mode.start"
        @click="view.mode = 'start'"
      >
        <LogoMark />
        <strong>Parapet</strong>
      </button>
      <h1 class="truncate" :class="{ 'visually-hidden': !document.isOpen }">
        {{ document.isOpen ? title || t(commonText.untitled) : 'Parapet' }}
      </h1>
      <span v-if="document.dirty" class="badge warn">{{ t(frameText.unsaved) }}</span>
    </div>
    <nav class="modes row" :aria-label="t(frameText.modes)">
      <ActionButton v-for="mode in ['design', 'play', 'print']" :key="mode" :action="`mode.${mode}`" variant="ghost" />
    </nav>
    <div class="row end">
      <template v-if="view.mode === 'design'">
        <ActionButton v-for="id in ['edit.undo', 'edit.redo', 'file.save']" :key="id" :action="id" icon-only />
        <span class="divider" />
      </template>
      <ActionButton v-for="id in ['help.commands', 'help.rules', 'help.shortcuts']" :key="id" :action="id" icon-only />
      <span class="appearance"><AppearanceMenu v-if="hasMenu" /></span>
    </div>
  </header>
</template>

<style scoped>
.top-bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 16px;
  height: 44px;
  padding: 0 8px;
  border-bottom: 1px solid var(--line);
}
.home {
  flex: none;
  padding: 4px 8px;
  border-radius: var(--radius);
  font-size: var(--text-large);
}
.home:hover {
  background: var(--hover);
}
h1 {
  padding-left: 12px;
  border-left: 1px solid var(--line);
  font: inherit;
}
.modes {
  gap: 2px;
  padding: 2px;
  border-radius: 8px;
  background: var(--sunken);
}
.modes > .button {
  padding-inline: 16px;
  font-weight: 600;
}
.modes > .button[aria-pressed='true'] {
  background-color: var(--raised);
  box-shadow: var(--shadow-small);
}
.end {
  justify-content: end;
  gap: 2px;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}
.appearance {
  display: flex;
  min-width: var(--control);
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { frameText, gestureText, menuText } from '@shared/locale/frame';
import type { MenuName } from '@renderer/ui/actions/action';
import { describeShortcut } from '@renderer/ui/actions/shortcuts';
import { actions, shortcutsOf, titleOf } from '@renderer/ui/actions/table';
import { t } from '@renderer/ui/i18n';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

// The twelve nudges are summed up among the gestures.
const groups = computed(() => {
  const menus = (Object.keys(menuText) as MenuName[]).map((name) => ({
    title: menuText[name],
    rows: actions.value
      .filter((action) => action.shortcut && action.menu?.name === name && !action.id.startsWith('edit.nudge'))
      .map((action) => ({ what: titleOf(action), keys: describeShortcut(shortcutsOf(action)[0]!) })),
  }));
  const gestures = gestureText.map(({ what, keys }) => ({ what: t(what), keys: t(keys) }));
  return [{ title: frameText.onMap, rows: gestures }, ...menus].filter(({ rows }) => rows.length > 0);
});
</script>

<template>
  <UiDialog :title="frameText.shortcuts" :width="1160">
    <div class="sheet" tabindex="0">
      <section v-for="group in groups" :key="group.title.en">
        <h3>{{ t(group.title) }}</h3>
        <dl>
          <div v-for="row in group.rows" :key="row.what" class="row">
            <dt class="grow">{{ row.what }}</dt>
            <dd>
              <kbd>{{ row.keys }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
    <p class="small muted">{{ t(frameText.anyLayout) }}</p>
  </UiDialog>
</template>

<style scoped>
.sheet {
  column-gap: 28px;
  column-width: 250px;
  outline: none;
}
section {
  padding-bottom: 14px;
  break-inside: avoid;
}
h3 {
  margin-bottom: 4px;
  padding-bottom: 3px;
  border-bottom: 1px solid var(--line);
}
.row {
  padding: 2px 0;
  font-size: 12px;
  line-height: 1.25;
}
</style>

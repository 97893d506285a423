<script setup lang="ts">
import { Copy, Ellipsis, PackagePlus, Plus, Ruler, Sheet, Table, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { stockProfiles } from '@shared/catalogue/profiles';
import { armyText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import type { Profile } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { findAction } from '@renderer/ui/actions/table';
import { language, t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu, { type MenuItem } from '@renderer/ui/kit/UiMenu.vue';
import { useBox } from '../box/store';
import { addList, addOwnDragon, editList, editListsAsTable, keepInBox, removeAfterWarning } from './lists';
import ShortList from './ShortList.vue';

const document = useDocument();
const store = useBox();
const profiles = computed(() => document.scenario.profiles);

const offer = (profile: Profile): MenuItem => ({ label: nameOf(profile), run: () => addList(profile) });
const addCopy = (profile: Profile): unknown => addList(profile, t(text.copyName, { name: nameOf(profile) }));
const additions = computed((): MenuItem[] => [
  { label: text.asTable, icon: Table, run: editListsAsTable },
  { label: text.newDragon, icon: Ruler, run: addOwnDragon },
  ...(store.box.profiles.length > 0 ? [{ heading: text.fromBox }, ...store.box.profiles.map(offer)] : []),
  { heading: text.fromStock },
  ...stockProfiles(language.value).map((profile) => ({ label: nameOf(profile), run: () => addCopy(profile) })),
]);
const csv = computed(() => ['army.importCsv', 'army.exportCsv'].flatMap((id) => findAction(id) ?? []));

function remove(profile: Profile): Promise<void> {
  const n = document.scenario.units.filter((unit) => unit.profile === profile.id).length;
  const title = say(text.removeList, { name: nameOf(profile) });
  return removeAfterWarning('profiles', profile.id, title, n > 0 ? say(text.removeListWarning, { n }) : undefined);
}

const commands = (profile: Profile): MenuItem[] => [
  { label: text.copy, icon: Copy, run: () => addCopy(profile) },
  { label: text.keep, icon: PackagePlus, run: () => keepInBox(profile) },
  { label: commonText.remove, icon: Trash2, run: () => remove(profile) },
];
</script>

<template>
  <PanelSection :title="text.lists">
    <template #actions>
      <UiButton size="small" icon-only :icon="Table" :label="text.asTable" @click="editListsAsTable" />
      <UiMenu :items="csv"><UiButton size="small" variant="ghost" :icon="Sheet" :label="text.csv" /></UiMenu>
      <UiMenu :items="additions"><UiButton size="small" variant="ghost" :icon="Plus" :label="text.addList" /></UiMenu>
    </template>
    <EmptyNote v-if="profiles.length === 0" :text="text.noLists" />
    <ShortList v-else v-slot="{ item: profile }" :items="profiles">
      <button type="button" class="list-row grow" @click="editList(profile)">
        <span class="truncate">{{ nameOf(profile) }}</span>
        <span v-if="profile.estimate" class="badge">{{ t(text.estimate) }}</span>
        <span class="grow" />
        <span v-if="profile.points" class="muted small price">{{ t(text.total, { n: profile.points }) }}</span>
      </button>
      <UiMenu :items="commands(profile)">
        <UiButton icon-only :icon="Ellipsis" :label="say(text.more, { name: nameOf(profile) })" />
      </UiMenu>
    </ShortList>
  </PanelSection>
</template>

<style scoped>
.price {
  white-space: nowrap;
}
</style>

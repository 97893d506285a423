<script setup lang="ts">
import { PackagePlus, Users } from '@lucide/vue';
import { computed } from 'vue';
import { costOf } from '@shared/box/roster';
import { formSquad } from '@shared/box/squads';
import { armyText as text } from '@shared/locale/army';
import { removeEntry, updateEntry } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { keepSquad } from './lists';
import { nextSquadName } from './placing';

const document = useDocument();
const selection = useSelection();

const squad = computed(() =>
  document.scenario.squads.find(({ id }) => selection.units.every((unit) => unit.squad === id)),
);
const members = computed(() => document.settled.units.filter((unit) => unit.squad === squad.value?.id));

const rename = (name: string): unknown =>
  document.edit((scenario) => updateEntry(scenario, 'squads', squad.value!.id, { name: name || undefined }));
const disband = (): unknown => document.edit((scenario) => removeEntry(scenario, 'squads', squad.value!.id));
const form = (): unknown => document.edit((scenario) => formSquad(scenario, nextSquadName(scenario), selection.units));
</script>

<template>
  <PanelSection :title="text.squad">
    <div v-if="squad" class="row">
      <TextField
        class="grow"
        hide-label
        :label="text.squadName"
        :placeholder="squad.id"
        :model-value="squad.name"
        @update:model-value="rename"
      />
      <span class="badge">{{ t(text.total, { n: costOf(document.settled, members) }) }}</span>
      <UiButton :label="text.disband" @click="disband" />
    </div>
    <UiButton v-if="squad" :icon="PackagePlus" :label="text.keepSquad" @click="keepSquad(squad)" />
    <UiButton
      v-if="selection.units.length > 1 && (!squad || selection.units.length < members.length)"
      :icon="Users"
      :label="text.formSquad"
      @click="form"
    />
  </PanelSection>
</template>

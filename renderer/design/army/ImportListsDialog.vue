<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue';
import { unusedId, withEntry } from '@shared/box/contents';
import { availableProfiles, withWeapons } from '@shared/box/profiles';
import { armyText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { csvChangeText } from '@shared/locale/csv';
import { importText } from '@shared/locale/exchange';
import { say, type Phrase } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { changesOf, type ProfileChange } from '@shared/scenario/csv/changes';
import type { ArmyTable } from '@shared/scenario/csv/read';
import type { Scenario } from '@shared/scenario/types';
import { language, t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useBox } from '../box/store';
import type { Taken } from './csv';
import { freeName } from './lists';

/** Shows what a table will add and change, and gives the profiles that the designer lets through. */
const { table, scenario } = defineProps<{
  name: string;
  table: ArmyTable;
  notes: readonly Phrase[];
  scenario: Scenario;
}>();
const emit = defineEmits<{ close: [taken?: Taken] }>();

type Choice = 'add' | 'update' | 'addBeside' | 'leaveOut';
const CHOICES: Record<ProfileChange['effect'], Choice[]> = {
  changed: ['update', 'addBeside', 'leaveOut'],
  added: ['add', 'leaveOut'],
  same: [],
};

const effects = Object.keys(CHOICES);
const changes = changesOf(scenario, table.profiles, language.value).sort(
  (a, b) => effects.indexOf(a.effect) - effects.indexOf(b.effect),
);
const choices = shallowReactive(changes.map(({ effect }) => CHOICES[effect][0] ?? 'leaveOut'));

const taken = computed(() =>
  changes.flatMap(({ profile }, index) => {
    if (choices[index] !== 'addBeside') return choices[index] === 'leaveOut' ? [] : profile;
    const id = unusedId(`${profile.id}-copy`, [...scenario.profiles, ...table.profiles]);
    return { ...profile, id, name: freeName(t(text.copyName, { name: nameOf(profile) })) };
  }),
);

// A table of weapons alone does not say who carries them, so the designer does.
const carrierIds = shallowReactive<(string | undefined)[]>([]);
const carriers = computed(() =>
  availableProfiles(taken.value.reduce(withEntry, scenario.profiles), [], language.value),
);
const carrierOptions = computed(() => [
  { value: undefined, label: text.nobody },
  ...carriers.value.map((profile) => ({ value: profile.id, label: nameOf(profile) })),
]);
const result = computed(() => {
  if (table.weapons.length === 0) return taken.value;
  return carriers.value.reduce((profiles, carrier) => {
    const given = table.weapons.filter((_, index) => carrierIds[index] === carrier.id);
    return given.length > 0 ? withEntry(profiles, withWeapons(carrier, given)) : profiles;
  }, taken.value);
});

const keepsSquads = shallowRef(table.squads.length > 0);
const names = table.squads.map((squad) => squad.name);
const replaced = useBox().box.squads.flatMap((squad) => (names.includes(squad.name) ? squad.name : []));

function finish(): void {
  const squads = (keepsSquads.value ? table.squads : []).map((squad) => ({
    name: squad.name,
    members: squad.members.map((member) => table.profiles.find(({ id }) => id === member)!),
  }));
  emit('close', { profiles: result.value, squads });
}
</script>

<template>
  <UiDialog :title="say(text.csvPreview, { name })" :width="820" @close="$emit('close')">
    <ul v-if="notes.length > 0" class="notes notice warn small scroll" tabindex="0">
      <li v-for="(note, index) in notes" :key="index">{{ t(note) }}</li>
    </ul>
    <SwitchField
      v-if="names.length > 0"
      v-model="keepsSquads"
      :label="say(text.keepSquads, { names })"
      :hint="replaced.length > 0 ? say(text.replacesSquads, { names: replaced }) : undefined"
    />
    <div v-for="({ effect, profile, units, details }, index) in changes" :key="profile.id" class="change">
      <div>
        <div class="row wrap">
          <strong>{{ nameOf(profile) }}</strong>
          <span class="badge" :class="{ good: effect === 'added', warn: effect === 'changed' }">
            {{ t(csvChangeText[effect]) }}
          </span>
          <span v-if="units > 0" class="small muted">{{ t(csvChangeText.inUse, { n: units }) }}</span>
        </div>
        <p class="small muted">{{ details }}</p>
      </div>
      <SelectField
        v-if="effect !== 'same'"
        v-model="choices[index]"
        hide-label
        :label="say(text.more, { name: nameOf(profile) })"
        :options="optionsFrom(text, CHOICES[effect])"
      />
    </div>
    <h3 v-if="table.weapons.length > 0">{{ t(text.carriers) }}</h3>
    <SelectField
      v-for="(weapon, index) in table.weapons"
      :key="index"
      v-model="carrierIds[index]"
      :label="nameOf(weapon)"
      :options="carrierOptions"
    />
    <template #footer>
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton
        variant="primary"
        data-autofocus
        :label="importText.confirm"
        :disabled="result.length === 0 && !keepsSquads"
        @click="finish"
      />
    </template>
  </UiDialog>
</template>

<style scoped>
.notes {
  display: grid;
  flex: none;
  gap: 4px;
  max-height: 170px;
  padding-left: 26px;
  user-select: text;
}
.change {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 170px;
  align-items: start;
  gap: 12px;
}
.notes,
.change {
  overflow-wrap: anywhere;
}
</style>

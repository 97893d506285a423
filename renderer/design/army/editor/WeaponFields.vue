<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { stockProfiles } from '@shared/catalogue/profiles';
import { profileEditorText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { missionFieldText } from '@shared/locale/missionEditor';
import { say } from '@shared/locale/phrase';
import { statText } from '@shared/locale/terms';
import { optionsOf } from '@shared/scenario/accessors';
import { patched } from '@shared/scenario/patch';
import type { Profile, Weapon } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { language, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';
import { patcher } from './draft';
import { withWeapons } from '@shared/box/profiles';
import { weaponTypeName } from '@shared/rules/reference/tables';

const profile = defineModel<Profile>({ required: true });
const patch = patcher(profile);
const document = useDocument();

const NUMBERS = {
  range: { min: 0, max: 10_000, unit: 'cm', fallback: 0 },
  shots: { integer: true, min: 1, max: 100, fallback: 1 },
  strength: { integer: true, min: 0, max: 1000, fallback: 0 },
  piercing: { integer: true, min: -100, max: 100, fallback: 0 },
  damage: { integer: true, min: 0, max: 1000, fallback: 1 },
} as const;

const weapons = computed(() => profile.value.weapons ?? []);
const types = computed(() =>
  Object.entries(optionsOf(document.scenario).weaponTypes).map(([value, type]) => ({
    value,
    label: weaponTypeName(value, type),
  })),
);
const armoury = computed(() => {
  const blank = {
    id: 'weapon',
    name: t(text.newWeapon, { n: weapons.value.length + 1 }),
    type: 'assault',
    range: 20,
    strength: 3,
  };
  const known = [...document.scenario.profiles, ...stockProfiles(language.value)].flatMap(
    (other) => other.weapons ?? [],
  );
  const byName = new Map<string, Weapon>();
  for (const weapon of [blank, ...known])
    if (!byName.has(weapon.name || weapon.id)) byName.set(weapon.name || weapon.id, weapon);
  return [...byName].map(([label, weapon]) => ({ label, run: () => patch(withWeapons(profile.value, [weapon])) }));
});

const change = (index: number, fields: Partial<Weapon>): void =>
  patch({ weapons: weapons.value.with(index, patched(weapons.value[index]!, fields)) });
</script>

<template>
  <div class="stack">
    <div
      v-for="(weapon, index) in weapons"
      :key="weapon.id"
      class="card stack"
      role="group"
      :aria-label="weapon.name || weapon.id"
    >
      <div class="row head">
        <TextField
          class="grow"
          :label="commonText.name"
          :model-value="weapon.name"
          :placeholder="weapon.id"
          @update:model-value="change(index, { name: $event })"
        />
        <SelectField
          class="grow"
          :label="text.weaponType"
          :options="types"
          :placeholder="weapon.type"
          :model-value="weapon.type"
          @update:model-value="change(index, { type: $event })"
        />
        <UiButton
          icon-only
          :icon="Trash2"
          :label="say(text.removeNamed, { name: weapon.name || weapon.id })"
          @click="patch({ weapons: weapons.toSpliced(index, 1) })"
        />
      </div>
      <div class="columns">
        <NumberField
          v-for="({ fallback, ...limits }, name) in NUMBERS"
          :key="name"
          v-bind="limits"
          :label="statText[name]"
          :model-value="weapon[name] ?? fallback"
          @update:model-value="change(index, { [name]: $event })"
        />
      </div>
      <SwitchField
        :label="missionFieldText.indirect"
        :model-value="weapon.indirect"
        @update:model-value="change(index, { indirect: $event || undefined })"
      />
    </div>
    <div class="row">
      <UiMenu :items="armoury"><UiButton :icon="Plus" :label="text.addWeapon" /></UiMenu>
    </div>
  </div>
</template>

<style scoped>
.head {
  align-items: end;
}
</style>

<script setup lang="ts">
import { shallowReactive } from 'vue';
import { armyText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import type { Profile, Weapon } from '@shared/scenario/types';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { listName } from './lists';

const props = defineProps<{ weapons: Weapon[]; profiles: Profile[] }>();
const emit = defineEmits<{ close: [armed?: Map<Profile, Weapon[]>] }>();

const carriers = shallowReactive<(Profile | undefined)[]>([]);
const options = [
  { value: undefined, label: text.nobody },
  ...props.profiles.map((value) => ({ value, label: listName(value) })),
];

function finish(): void {
  const armed = carriers.filter((profile) => profile !== undefined);
  emit(
    'close',
    new Map(armed.map((profile) => [profile, props.weapons.filter((_, index) => carriers[index] === profile)])),
  );
}
</script>

<template>
  <UiDialog :title="text.carriers" @close="$emit('close')">
    <SelectField
      v-for="(weapon, index) in weapons"
      :key="index"
      v-model="carriers[index]"
      :label="weapon.name || weapon.id"
      :options="options"
    />
    <template #footer>
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton variant="primary" :label="commonText.done" @click="finish" />
    </template>
  </UiDialog>
</template>

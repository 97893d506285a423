<script setup lang="ts">
import { MousePointer2, X } from '@lucide/vue';
import { computed } from 'vue';
import { rosterOf } from '@shared/box/roster';
import { say } from '@shared/locale/phrase';
import { storyText as text } from '@shared/locale/story';
import { asTargets, targetName } from '@shared/scenario/objectives';
import type { Objective } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';

/** What a `destroy` objective is aimed at: enemy squads and units from a list, or anything selected on the map. */
const props = defineProps<{ objective: Objective }>();
const emit = defineEmits<{ change: [targets: string[] | undefined] }>();
const document = useDocument();
const selection = useSelection();

const targets = computed(() => props.objective.targets ?? []);
const enemies = computed(() =>
  document.settled.sides
    .filter(({ id }) => id !== props.objective.side)
    .flatMap(({ id }) => rosterOf(document.settled, id))
    .map(({ name, units }) => ({ label: name, value: [...new Set(units.map((unit) => unit.squad ?? unit.id))] }))
    .filter(({ value }) => !value.every((id) => targets.value.includes(id))),
);
const selected = computed(() => asTargets(document.settled, selection.idSet));

const add = (ids: string[]): void => emit('change', [...new Set([...targets.value, ...ids])]);
const remove = (id: string): void =>
  emit('change', targets.value.length > 1 ? targets.value.filter((other) => other !== id) : undefined);
</script>

<template>
  <div class="stack">
    <div v-for="id in targets" :key="id" class="row">
      <span class="grow truncate">{{ targetName(document.settled, id) }}</span>
      <UiButton
        icon-only
        size="small"
        variant="ghost"
        :icon="X"
        :label="say(text.removeTarget, { name: targetName(document.settled, id) })"
        @click="remove(id)"
      />
    </div>
    <div class="row">
      <SelectField
        class="grow"
        hide-label
        :label="text.addTarget"
        :placeholder="text.addTarget"
        :options="enemies"
        :model-value="undefined"
        @update:model-value="add"
      />
      <UiButton
        :icon="MousePointer2"
        :label="text.addSelected"
        :disabled="selected.length === 0"
        @click="add(selected)"
      />
    </div>
  </div>
</template>

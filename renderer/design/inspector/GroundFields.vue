<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { groundText, lookText } from '@shared/locale/look';
import { updateScenario } from '@shared/scenario/edits';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';

const GROUNDS = [{ value: undefined, label: lookText.diagram }, ...optionsFrom(groundText)];

const document = useDocument();

function change(fields: Patch<Scenario['table']>): void {
  document.edit((scenario) => updateScenario(scenario, { table: patched(scenario.table, fields) }));
}
</script>

<template>
  <SelectField
    :model-value="document.settled.table.ground"
    :label="lookText.ground"
    :hint="lookText.groundHint"
    :options="GROUNDS"
    @update:model-value="change({ ground: $event })"
  />
  <UiButton
    v-if="document.settled.table.ground"
    :icon="Dices"
    :label="lookText.reseed"
    @click="change({ seed: (document.settled.table.seed ?? 0) + 1 })"
  />
</template>

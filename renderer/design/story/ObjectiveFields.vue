<script setup lang="ts">
import { MapPin, SquareDashed, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { armyText } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { objectiveKindText, storyText as text } from '@shared/locale/story';
import { removeEntry, updateEntry, type Patch } from '@shared/scenario/edits';
import { objectiveTask } from '@shared/scenario/objectives';
import type { Objective } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { num, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { drawZoneFor, pickPlaceFor } from './marking';
import { fieldsFor } from './objectives';
import { namedOptions } from '../fields';
import TargetFields from './TargetFields.vue';

const props = defineProps<{ objective: Objective }>();
const document = useDocument();

const kind = computed(() => props.objective.kind);
const hasPlace = computed(() => kind.value !== 'destroy' && kind.value !== 'text');
const hasPoint = computed(() => kind.value === 'carry' || (kind.value === 'reach' && !props.objective.zone));
const zones = computed(() => [{ value: undefined, label: commonText.none }, ...namedOptions(document.settled.zones)]);

const change = (patch: Patch<Objective>): unknown =>
  document.edit((scenario) => updateEntry(scenario, 'objectives', props.objective.id, patch));
const remove = (): unknown => document.edit((scenario) => removeEntry(scenario, 'objectives', props.objective.id));
</script>

<template>
  <div class="stack">
    <div class="columns">
      <SelectField
        :label="armyText.side"
        :options="namedOptions(document.settled.sides)"
        :model-value="objective.side"
        @update:model-value="change({ side: $event })"
      />
      <SelectField
        :label="text.kind"
        :options="optionsFrom(objectiveKindText)"
        :model-value="kind"
        @update:model-value="change(fieldsFor(document.scenario, objective, $event))"
      />
    </div>
    <TargetFields v-if="kind === 'destroy'" :objective="objective" @change="change({ targets: $event })" />
    <div v-if="hasPlace" class="columns">
      <SelectField
        :label="kind === 'carry' ? text.exit : text.zone"
        :options="zones"
        :model-value="objective.zone"
        @update:model-value="change({ zone: $event })"
      />
      <UiButton :icon="SquareDashed" :label="text.drawZone" @click="drawZoneFor(objective)" />
    </div>
    <div v-if="hasPoint" class="columns">
      <div>
        <p class="muted small">{{ t(kind === 'carry' ? text.load : text.place) }}</p>
        <p>{{ objective.at?.map((value) => num(value, 'cm')).join('; ') ?? t(text.notChosen) }}</p>
      </div>
      <UiButton :icon="MapPin" :label="text.pickPlace" @click="pickPlaceFor(objective)" />
    </div>
    <div class="columns">
      <NumberField
        integer
        :min="0"
        :max="1000"
        :label="kind === 'hold' ? text.pointsEachTurn : text.points"
        :model-value="objective.points ?? 1"
        @update:model-value="change({ points: $event })"
      />
      <NumberField
        v-if="hasPlace"
        optional
        unit="cm"
        :min="0"
        :max="10000"
        :label="text.floor"
        :placeholder="text.anyFloor"
        :model-value="objective.elevation"
        @update:model-value="change({ elevation: $event })"
        @clear="change({ elevation: undefined })"
      />
    </div>
    <TextField
      :rows="2"
      :label="text.wording"
      :placeholder="objectiveTask(document.settled, objective)"
      :model-value="objective.text"
      @update:model-value="change({ text: $event || undefined })"
    />
    <div class="row">
      <SwitchField
        class="grow"
        :label="text.secret"
        :hint="text.secretHint"
        :model-value="objective.secret"
        @update:model-value="change({ secret: $event || undefined })"
      />
      <UiButton icon-only variant="ghost" :icon="Trash2" :label="text.removeObjective" @click="remove" />
    </div>
  </div>
</template>

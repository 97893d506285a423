<script setup lang="ts">
import { ChevronDown, ChevronRight, EyeOff, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { armyText } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { askText, missionNameText } from '@shared/locale/missionEditor';
import { objectiveKindText, storyText as text } from '@shared/locale/story';
import { removeEntry, updateEntry, type Patch } from '@shared/scenario/edits';
import { nameOf } from '@shared/scenario/accessors';
import { idsOf, withId } from '@shared/scenario/lists';
import { membersOf, objectiveTask, objectiveWorth } from '@shared/scenario/objectives';
import { playingSides } from '@shared/scenario/mission';
import type { Objective, Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { num, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import IdsField from './IdsField.vue';
import MissionCard from './MissionCard.vue';
import { fieldsFor } from './objectives';
import { namedOptions } from '../fields';
import PickButton from './PickButton.vue';
import { usePicking } from './picking';
import { lit, openCard } from './state';

const props = defineProps<{ objective: Objective }>();
const [document, picking] = [useDocument(), usePicking()];

const kind = computed(() => props.objective.kind);
const hasPlace = computed(() => kind.value !== 'destroy' && kind.value !== 'text');
const hasPoint = computed(() => kind.value === 'carry' || (kind.value === 'reach' && !props.objective.zone));
const zones = computed(() => [{ value: undefined, label: commonText.none }, ...namedOptions(document.settled.zones)]);

const task = computed(() => props.objective.text || objectiveTask(document.settled, props.objective));
const isOpen = computed(() => openCard.value === props.objective.id);

function light(): void {
  const { zone = '', targets = [] } = props.objective;
  lit.value = [zone, ...idsOf(targets.flatMap((id) => membersOf(document.settled, id)))];
}

const put = (scenario: Scenario, patch: Patch<Objective>): Scenario =>
  updateEntry(scenario, 'objectives', props.objective.id, patch);
const putTargets = (scenario: Scenario, ids: string[]): Scenario =>
  put(scenario, { targets: ids.length > 0 ? ids : undefined });
const change = (patch: Patch<Objective>): unknown => document.edit((scenario) => put(scenario, patch));
const askZone = (): void =>
  picking.askFor(
    kind.value === 'carry'
      ? { wanted: 'exit', asks: askText.zone, name: missionNameText.exit }
      : { wanted: 'point', asks: askText.zone },
    (scenario, zone) => put(scenario, { zone }),
  );
const askPlace = (): void =>
  picking.ask({
    step: { wanted: 'spot', asks: text.pickHint },
    take([spot]) {
      change({ at: spot!.at, elevation: spot!.elevation });
      picking.stop();
    },
  });
const remove = (): unknown => document.edit((scenario) => removeEntry(scenario, 'objectives', props.objective.id));
</script>

<template>
  <MissionCard :id="objective.id" :side="objective.side" :label="task">
    <button
      type="button"
      class="row summary"
      :aria-expanded="isOpen"
      @click="openCard = isOpen ? null : objective.id"
      @pointerenter="light"
      @pointerleave="lit = []"
    >
      <span class="grow">
        <span class="task">{{ t(task) }}</span>
        <span class="muted small"
          >{{ nameOf(withId(document.settled.sides, objective.side)!) }} · {{ t(objectiveWorth(objective)) }}</span
        >
      </span>
      <span v-if="objective.secret" class="badge"><EyeOff :size="12" />{{ t(text.secret) }}</span>
      <component :is="isOpen ? ChevronDown : ChevronRight" :size="16" />
    </button>
    <template #fields>
      <div class="columns">
        <SelectField
          :label="armyText.side"
          :options="namedOptions(playingSides(document.settled))"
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
      <IdsField
        v-if="kind === 'destroy'"
        wanted="targets"
        :label="text.targets"
        :ids="objective.targets"
        :put="putTargets"
      />
      <div v-if="hasPoint" class="row bottom">
        <div class="grow">
          <p class="muted small">{{ t(kind === 'carry' ? text.load : text.place) }}</p>
          <p>{{ objective.at?.map((value) => num(value, 'cm')).join('; ') ?? t(text.notChosen) }}</p>
        </div>
        <PickButton :ask="askPlace" />
      </div>
      <div v-if="hasPlace" class="row bottom">
        <SelectField
          class="grow"
          :label="kind === 'carry' ? text.exit : text.zone"
          :options="zones"
          :model-value="objective.zone"
          @update:model-value="change({ zone: $event })"
        />
        <PickButton :label="text.pickZone" :ask="askZone" />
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
        <UiButton icon-only :icon="Trash2" :label="text.removeObjective" @click="remove" />
      </div> </template
  ></MissionCard>
</template>

<style scoped>
.summary {
  width: 100%;
  padding-right: 4px;
  overflow-wrap: anywhere;
  text-align: left;
}
.task {
  display: block;
}
.bottom {
  align-items: end;
}
</style>

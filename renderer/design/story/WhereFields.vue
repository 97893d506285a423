<script setup lang="ts">
import { computed } from 'vue';
import { withChoice } from '@shared/catalogue/missionTemplates';
import { commonText } from '@shared/locale/controls';
import { askText, missionNameText, missionText as text } from '@shared/locale/missionEditor';
import { say } from '@shared/locale/phrase';
import { storyText } from '@shared/locale/story';
import { nameOf, optionsOf } from '@shared/scenario/accessors';
import { withId } from '@shared/scenario/lists';
import { targetName } from '@shared/scenario/objectives';
import type { Patch } from '@shared/scenario/patch';
import { playingSides } from '@shared/scenario/mission';
import type { Condition, Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { language } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import type { Option } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { HEIGHT, namedOptions } from '../fields';
import PickButton from './PickButton.vue';
import { usePicking } from './picking';
import { withPlayers } from './players';
import { openCard } from './state';

const props = defineProps<{
  clause: Extract<Condition, { kind: 'present' | 'controls' | 'carries' }>;
  put: (scenario: Scenario, patch: Patch<Condition>) => Scenario;
}>();
const [document, picking] = [useDocument(), usePicking()];

const NEW_CHOICE = Symbol('a new secret choice');

const change = (patch: Patch<Condition>): unknown => document.edit((scenario) => props.put(scenario, patch));
const zones = computed((): Option<string | symbol | undefined>[] => [
  ...(props.clause.kind === 'controls' ? [] : [{ value: undefined, label: text.anywhere }]),
  ...namedOptions(document.settled.zones),
  ...document.settled.choices.map((choice) => ({
    value: choice.id,
    label: say(text.secretZone, { name: nameOf(choice) }),
  })),
  { value: NEW_CHOICE, label: text.newChoice },
]);
const units = computed(() => [
  { value: undefined, label: commonText.none },
  ...document.settled.units.map(({ id }) => ({ value: id, label: targetName(document.settled, id) })),
]);

function setZone(zone: string | symbol | undefined): void {
  if (typeof zone !== 'symbol') return void change({ zone });
  const { clause } = props;
  document.edit((before) => {
    const scenario = withPlayers(before);
    const side = (clause.kind === 'controls' ? clause.side : clause.units?.side) || playingSides(scenario)[0]!.id;
    const [next, id] = withChoice(
      scenario,
      side,
      withId(scenario.zones, clause.zone) ? [clause.zone!] : [],
      language.value,
    );
    openCard.value = id;
    return props.put(next, { zone: id });
  });
}

const nearTo = (near: string | undefined): Patch<Condition> => ({
  near,
  within:
    (near && (('within' in props.clause && props.clause.within) || optionsOf(document.scenario).engageDistance)) ||
    undefined,
});
const askZone = (): void =>
  picking.askFor(
    props.clause.kind === 'carries'
      ? { wanted: 'exit', asks: askText.zone, name: missionNameText.exit }
      : { wanted: 'point', asks: askText.zone },
    (scenario, zone) => props.put(scenario, { zone }),
  );
const askUnit = (): void =>
  picking.askFor({ wanted: 'unit', asks: askText.unit }, (scenario, near) => props.put(scenario, nearTo(near)));
</script>

<template>
  <div class="row">
    <SelectField
      class="grow"
      :label="storyText.zone"
      :placeholder="storyText.notChosen"
      :options="zones"
      :model-value="clause.zone"
      @update:model-value="setZone"
    />
    <PickButton :label="storyText.pickZone" :ask="askZone" />
    <NumberField
      v-if="clause.kind !== 'carries'"
      v-bind="HEIGHT"
      class="length"
      optional
      :label="storyText.floor"
      :placeholder="storyText.anyFloor"
      :model-value="clause.elevation"
      @update:model-value="change({ elevation: $event })"
      @clear="change({ elevation: undefined })"
    />
  </div>
  <div v-if="clause.kind === 'present'" class="row">
    <SelectField
      class="grow"
      :label="text.near"
      :placeholder="storyText.notChosen"
      :options="units"
      :model-value="clause.near"
      @update:model-value="change(nearTo($event))"
    />
    <PickButton :ask="askUnit" />
    <NumberField
      v-bind="HEIGHT"
      class="length"
      :label="text.within"
      :disabled="clause.near === undefined"
      :model-value="clause.within"
      @update:model-value="change({ within: $event })"
    />
  </div>
</template>

<style scoped>
.row {
  align-items: end;
}
.length {
  flex: none;
  width: 96px;
}
</style>

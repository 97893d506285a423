<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { armyText } from '@shared/locale/army';
import { thingText } from '@shared/locale/design';
import { askText, conditionText, effectText, missionNameText, missionText as text } from '@shared/locale/missionEditor';
import { partText } from '@shared/locale/missionSentences';
import { storyText } from '@shared/locale/story';
import { putEntry } from '@shared/scenario/edits';
import { withId } from '@shared/scenario/lists';
import { patched, type Patch } from '@shared/scenario/patch';
import { BLANK } from '@shared/scenario/references';
import { playingSides } from '@shared/scenario/mission';
import type { Scenario, Trigger, UnitFilter } from '@shared/scenario/types';
import { ruleName } from '@shared/scenario/wording/ruleName';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom, type Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { namedOptions } from '../fields';
import KindsField from '../KindsField.vue';
import AmountField from './AmountField.vue';
import { newClause, withClause } from './clauses';
import IdsField from './IdsField.vue';
import PickButton from './PickButton.vue';
import { usePicking } from './picking';
import type { Clause } from './sentence';
import WhereFields from './WhereFields.vue';

/** The fields behind one part of one clause of a trigger. */
const props = defineProps<{ trigger: Trigger; list: 'if' | 'then'; index: number; part: string }>();
const emit = defineEmits<{ removed: [] }>();
const [document, picking] = [useDocument(), usePicking()];

const TURN = { integer: true, optional: true, min: 1, max: 1000 };
const DIE = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }));

const clause = computed((): Clause => props.trigger[props.list][props.index]!);
const filter = computed((): UnitFilter => (clause.value as { units?: UnitFilter }).units ?? {});
const kinds = computed((): Option<Clause['kind']>[] =>
  props.list === 'if' ? optionsFrom(conditionText) : optionsFrom(effectText),
);
const sides = computed(() =>
  namedOptions(clause.value.kind === 'join' ? document.settled.sides : playingSides(document.settled)),
);
const anySide = computed(() => [{ value: undefined, label: text.anySide }, ...namedOptions(document.settled.sides)]);
const rules = computed(() =>
  document.settled.triggers
    .filter(({ id }) => id !== props.trigger.id)
    .map((other) => ({ value: other.id, label: t(partText.rule, { rule: ruleName(document.settled, other) }) })),
);
const among = computed(() => document.settled.units.length);

const replaced = (scenario: Scenario, next?: Clause): Scenario =>
  putEntry(
    scenario,
    'triggers',
    withClause(withId(scenario.triggers, props.trigger.id)!, props.list, props.index, next),
  );
const put = (scenario: Scenario, patch: Patch<Clause>): Scenario => replaced(scenario, patched(clause.value, patch));
const change = (patch: Patch<Clause>): unknown => document.edit((scenario) => put(scenario, patch));
const setKind = (kind: Clause['kind']): unknown =>
  document.edit((scenario) => replaced(scenario, newClause(scenario, props.trigger, kind, clause.value)));

function putIds(scenario: Scenario, ids: string[]): Scenario {
  if (clause.value.kind === 'remove') return put(scenario, { ids: ids.length > 0 ? ids : [BLANK] });
  // Naming the first one starts afresh: a gate is of no side and no kind.
  const rest = filter.value.ids ? filter.value : {};
  return put(scenario, {
    units: patched(rest, { ids: ids.length > 0 ? ids : rest.side || rest.kinds ? undefined : [BLANK] }),
  });
}

/** Choosing a side or a kind is also a way to fill in a blank. */
const narrow = (patch: UnitFilter): unknown =>
  change({ units: patched(filter.value, { ...patch, ...(filter.value.ids?.includes(BLANK) && { ids: undefined }) }) });

function remove(): void {
  document.edit((scenario) => replaced(scenario));
  emit('removed');
}

const askMarker = (): void =>
  picking.askFor({ wanted: 'marker', asks: askText.marker, name: missionNameText.flag }, (scenario, marker) =>
    put(scenario, { marker }),
  );
</script>

<template>
  <div v-if="part === 'verb'" class="row bottom">
    <SelectField
      class="grow"
      :label="list === 'if' ? text.condition : text.effect"
      :options="kinds"
      :model-value="clause.kind"
      @update:model-value="setKind"
    />
    <UiButton icon-only variant="plain" :icon="Trash2" :label="text.removeClause" @click="remove" />
  </div>
  <IdsField v-else-if="clause.kind === 'remove'" wanted="targets" :label="text.what" :ids="clause.ids" :put="putIds" />
  <template v-else-if="part === 'who'">
    <div class="columns">
      <SelectField
        :label="armyText.side"
        :placeholder="storyText.notChosen"
        :options="anySide"
        :model-value="filter.side"
        @update:model-value="narrow({ side: $event })"
      />
      <template v-if="clause.kind === 'present'">
        <AmountField
          :among
          :label="text.atLeast"
          :model-value="clause.atLeast ?? (clause.atMost === undefined ? 1 : 0)"
          @update:model-value="change({ atLeast: $event })"
        />
        <AmountField
          optional
          :among
          :label="text.atMost"
          :model-value="clause.atMost"
          @update:model-value="change({ atMost: $event, ...($event === 0 && { atLeast: undefined }) })"
        />
      </template>
      <AmountField
        v-else-if="clause.kind === 'destroyed' || clause.kind === 'hurt'"
        :among
        :label="text.atLeast"
        :model-value="clause.atLeast ?? 'all'"
        @update:model-value="change({ atLeast: $event })"
      />
      <AmountField
        v-else-if="clause.kind === 'arrive'"
        :among
        :label="text.count"
        :model-value="clause.count ?? 'all'"
        @update:model-value="change({ count: $event })"
      />
    </div>
    <KindsField :label="text.kinds" :model-value="filter.kinds" @update:model-value="narrow({ kinds: $event })" />
    <IdsField
      :wanted="clause.kind === 'destroyed' ? 'targets' : 'units'"
      :label="text.named"
      :ids="filter.ids"
      :put="putIds"
    />
  </template>
  <WhereFields
    v-else-if="
      part === 'where' && (clause.kind === 'present' || clause.kind === 'controls' || clause.kind === 'carries')
    "
    :clause
    :put
  />
  <SelectField
    v-else-if="part === 'side' && 'side' in clause"
    :label="armyText.side"
    :placeholder="storyText.notChosen"
    :options="sides"
    :model-value="clause.side"
    @update:model-value="change({ side: $event })"
  />
  <SelectField
    v-else-if="clause.kind === 'destroyed'"
    :label="text.by"
    :placeholder="storyText.notChosen"
    :options="anySide"
    :model-value="clause.by"
    @update:model-value="change({ by: $event })"
  />
  <template v-else-if="clause.kind === 'controls'">
    <SegmentedControl
      :label="text.control"
      :options="optionsFrom(text, ['alone', 'majority'])"
      :model-value="clause.by ?? 'alone'"
      @update:model-value="change({ by: $event })"
    />
    <KindsField :label="text.kinds" :model-value="clause.kinds" @update:model-value="change({ kinds: $event })" />
  </template>
  <div v-else-if="clause.kind === 'carries'" class="row bottom">
    <SelectField
      class="grow"
      :label="thingText.marker"
      :placeholder="storyText.notChosen"
      :options="namedOptions(document.settled.markers)"
      :model-value="clause.marker"
      @update:model-value="change({ marker: $event })"
    />
    <PickButton :ask="askMarker" />
  </div>
  <div v-else-if="clause.kind === 'turn'" class="columns">
    <NumberField
      v-for="(label, end) in { atLeast: text.fromTurn, atMost: text.toTurn }"
      :key="end"
      v-bind="TURN"
      :label
      :placeholder="text.anyTurn"
      :model-value="clause[end]"
      @update:model-value="change({ [end]: $event })"
      @clear="change({ [end]: undefined })"
    />
  </div>
  <SelectField
    v-else-if="clause.kind === 'fired'"
    :label="text.otherRule"
    :placeholder="storyText.notChosen"
    :options="rules"
    :model-value="clause.trigger"
    @update:model-value="change({ trigger: $event })"
  />
  <SegmentedControl
    v-else-if="clause.kind === 'roll'"
    :label="text.die"
    :options="DIE"
    :model-value="clause.atLeast"
    @update:model-value="change({ atLeast: $event })"
  />
  <NumberField
    v-else-if="clause.kind === 'score'"
    integer
    :min="-1000"
    :max="1000"
    :label="storyText.points"
    :model-value="clause.points"
    @update:model-value="change({ points: $event })"
  />
  <TextField
    v-else-if="clause.kind === 'say'"
    :rows="2"
    :label="text.reminder"
    :model-value="clause.text"
    @update:model-value="change({ text: $event })"
  />
</template>

<style scoped>
.bottom {
  align-items: end;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { printText, sheetHintText, sheetText } from '@shared/locale/print';
import { aidText, partText } from '@shared/locale/sheets/page';
import { translate } from '@shared/locale/translate';
import { nameOf } from '@shared/scenario/accessors';
import { playingSides } from '@shared/scenario/mission';
import { isHandedOut, SHEETS, type SheetRequest } from '@shared/sheets/page/request';
import { unitOptions } from '@renderer/ui/unitOptions';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import AreaPicker from './AreaPicker.vue';
import ChoiceList from './ChoiceList.vue';
import { usePrintChoices } from './choices';
import PrintPanel from './PrintPanel.vue';

const sheets = SHEETS.map((value) => ({ value, label: sheetText[value] }));
const areas = [
  { value: 'whole', label: printText.wholeTable },
  { value: 'part', label: printText.partOfTable },
];

const document = useDocument();
const choices = usePrintChoices();
const scenario = computed(() => document.scenario);

// A side or a dragon that has been deleted since it was chosen counts as no choice.
const sides = computed(() => (choices.sheet === 'aids' ? scenario.value.sides : playingSides(scenario.value)));
const side = computed(() => {
  if (choices.sheet === 'tiles' || choices.sheet === 'handout') return undefined;
  // What is sent to a phone is always for one side.
  return sides.value.find(({ id }) => id === choices.side) ?? (choices.sheet === 'phone' ? sides.value[0] : undefined);
});
const dragons = computed(() => [...document.world.figures.values()].filter(({ traits }) => traits.flies === 'levels'));
const dragon = computed(() => dragons.value.find(({ id }) => id === choices.takeoffMap));

const audiences = computed(() => [
  ...(choices.sheet === 'phone' ? [] : [{ value: '', label: printText.everyone }]),
  ...sides.value.map((one) => ({ value: one.id, label: say(printText.oneSide, { side: nameOf(one) }) })),
]);
const takeoffMaps = computed(() => [
  { value: '', label: commonText.none },
  ...unitOptions(
    document.world,
    dragons.value.map(({ unit }) => unit),
  ),
]);

const request = computed((): SheetRequest => {
  const { sheet, parts, aids, area, colour } = choices;
  return {
    ...choices.editionToday(),
    sheet,
    parts,
    aids,
    area,
    colour,
    side: side.value?.id,
    takeoffMap: dragon.value?.id,
  };
});
const subject = computed(() => ({ scenario: scenario.value, request: request.value }));
const kind = computed(() =>
  side.value ? nameOf(side.value) : translate(sheetText[choices.sheet], choices.edition.language),
);

function chooseArea(choice: string): void {
  const { width, depth } = scenario.value.table;
  choices.area =
    choice === 'part' ? { x: 0, y: 0, width: Math.ceil(width / 2), depth: Math.ceil(depth / 2) } : undefined;
}
</script>

<template>
  <PrintPanel :subject :kind>
    <PanelSection>
      <SegmentedControl v-model="choices.sheet" class="sheets" :label="printText.what" :options="sheets" />
      <p class="small muted">{{ t(sheetHintText[choices.sheet]) }}</p>
    </PanelSection>
    <PanelSection v-if="choices.sheet === 'tiles'">
      <SegmentedControl
        :model-value="choices.area ? 'part' : 'whole'"
        :label="printText.area"
        :options="areas"
        @update:model-value="chooseArea"
      />
      <AreaPicker v-if="choices.area" v-model="choices.area" :scenario />
    </PanelSection>
    <PanelSection v-else>
      <SwitchField v-if="isHandedOut(choices.sheet)" v-model="choices.colour" :label="printText.colour" />
      <ChoiceList v-else-if="choices.sheet === 'aids'" v-model="choices.aids" :texts="aidText" />
      <ChoiceList v-else v-model="choices.parts" :texts="partText" :without="side && 'umpire'" />
      <SelectField
        v-if="sides.length > 1 && choices.sheet !== 'handout'"
        :model-value="side?.id ?? ''"
        :label="printText.audience"
        :options="audiences"
        :hint="choices.sheet === 'scenario' ? printText.secretsHint : undefined"
        @update:model-value="choices.side = $event"
      />
      <SelectField
        v-if="choices.sheet === 'scenario' && dragons.length"
        :model-value="dragon?.id ?? ''"
        :label="printText.takeoffMap"
        :options="takeoffMaps"
        :disabled="!choices.parts.includes('map')"
        @update:model-value="choices.takeoffMap = $event"
      />
    </PanelSection>
  </PrintPanel>
</template>

<style scoped>
.sheets :deep(.segments) {
  flex-wrap: wrap;
}
.sheets :deep(.segment) {
  flex-basis: 30%;
  min-height: calc(var(--control) - 4px);
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { rosterOf } from '@shared/box/roster';
import { askText, missionNameText, missionText } from '@shared/locale/missionEditor';
import { storyText } from '@shared/locale/story';
import { nameOf } from '@shared/scenario/accessors';
import { idsOf, withId } from '@shared/scenario/lists';
import { membersOf, targetName } from '@shared/scenario/objectives';
import { BLANK } from '@shared/scenario/references';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { t, type Text } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import PickButton from './PickButton.vue';
import { usePicking } from './picking';
import { lit } from './state';

/** Some units, targets or zones, taken from a list or from the map. */
const props = defineProps<{
  label: Text;
  wanted: 'units' | 'targets' | 'exit';
  ids: readonly string[] | undefined;
  /** The edit that makes them others. */
  put: (scenario: Scenario, ids: string[]) => Scenario;
}>();
const [document, picking] = [useDocument(), usePicking()];

const chosen = computed(() => (props.ids ?? []).filter((id) => id !== BLANK));
const titleOf = (id: string): string => {
  const zone = props.wanted === 'exit' && withId(document.settled.zones, id);
  return zone ? nameOf(zone) : targetName(document.settled, id);
};
const offered = computed(() => {
  const { sides, zones, terrain } = document.settled;
  const forces = sides.flatMap((side) =>
    rosterOf(document.settled, side.id).map(({ name, units }) => ({
      label: `${name} (${nameOf(side)})`,
      value: [...new Set(units.map((unit) => unit.squad ?? unit.id))],
    })),
  );
  const things =
    props.wanted === 'exit' ? zones : props.wanted === 'targets' ? terrain.filter((piece) => 'health' in piece) : [];
  return [
    ...(props.wanted === 'exit' ? [] : forces),
    ...things.map((thing) => ({ label: nameOf(thing), value: [thing.id] })),
  ].filter(({ value }) => !value.every((id) => chosen.value.includes(id)));
});

const toggled = (ids: readonly string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
const set = (ids: string[]): unknown => document.edit((scenario) => props.put(scenario, ids));

function remove(id: string): void {
  lit.value = [];
  set(toggled(chosen.value, id));
}

function ask(): void {
  const asks = props.wanted === 'exit' ? askText.zone : askText.several;
  picking.ask({
    step: { wanted: props.wanted, asks, name: missionNameText.exit, many: true },
    shown: () => ({ ids: chosen.value }),
    take: (picks) => picking.use(picks, (scenario, ids) => props.put(scenario, ids.reduce(toggled, chosen.value))),
  });
}
</script>

<template>
  <div class="stack">
    <div class="row bottom">
      <SelectField
        class="grow"
        :label
        :placeholder="missionText.add"
        :options="offered"
        :model-value="undefined"
        @update:model-value="set([...new Set([...chosen, ...$event])])"
      />
      <PickButton :ask />
    </div>
    <div v-if="chosen.length" class="row wrap">
      <button
        v-for="id in chosen"
        :key="id"
        type="button"
        class="badge info"
        :aria-label="t(storyText.removeTarget, { name: titleOf(id) })"
        @pointerenter="lit = [id, ...idsOf(membersOf(document.settled, id))]"
        @pointerleave="lit = []"
        @click="remove(id)"
      >
        <span class="truncate">{{ titleOf(id) }}</span><X :size="12" aria-hidden="true" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.bottom {
  align-items: end;
}
.badge {
  max-width: 100%;
  min-height: 24px;
}
</style>

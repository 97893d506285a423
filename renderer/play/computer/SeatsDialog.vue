<script setup lang="ts">
import { shallowReactive } from 'vue';
import type { GameSettings } from '@shared/game/types';
import { computerText as text, seatText } from '@shared/locale/computer';
import type { Phrase } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { playingSides } from '@shared/scenario/mission';
import type { Scenario } from '@shared/scenario/types';
import { t, type Text } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

type Seats = NonNullable<GameSettings['computer']>;

/** Closes with the sides that the computer is to play. */
const props = defineProps<{ scenario: Scenario; seats: Seats; confirm: Text; faults: Phrase[] }>();
const emit = defineEmits<{ close: [seats?: Seats] }>();

const sides = playingSides(props.scenario);
const chosen = shallowReactive(
  sides.map(({ id }): keyof typeof seatText => props.seats.find(({ side }) => side === id)?.player ?? 'person'),
);

function accept(): void {
  emit(
    'close',
    chosen.flatMap((player, index) => (player === 'person' ? [] : [{ side: sides[index]!.id, player }])),
  );
}
</script>

<template>
  <UiDialog :title="text.seats" :confirm @close="emit('close')" @confirm="accept">
    <SelectField
      v-for="(side, index) in sides"
      :key="side.id"
      v-model="chosen[index]"
      :options="optionsFrom(seatText)"
      :label="nameOf(side)"
    />
    <div v-if="faults.length > 0" class="notice warn stack">
      <p v-for="(fault, index) in faults" :key="index">{{ t(fault) }}</p>
    </div>
    <p class="muted">{{ t(text.fair) }}</p>
  </UiDialog>
</template>

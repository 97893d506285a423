<script setup lang="ts">
import { Check, Skull } from '@lucide/vue';
import { computed } from 'vue';
import { squadName } from '@shared/game/squads';
import { squadText } from '@shared/locale/attacks';
import { gameText } from '@shared/locale/game';
import { say, type Wording } from '@shared/locale/phrase';
import type { Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';

/** One click for what happened to a whole squad on a real table. `compact` suits a row of a list. */
const props = defineProps<{ men: readonly string[]; compact?: boolean }>();

const record = useRecord();
const hasActed = computed(() => props.men.every((id) => record.state.units.get(id)!.thisTurn.acted));
const labelOf = (what: Wording): Text =>
  props.compact ? say(squadText.about, { what, name: squadName(record.state, props.men[0]!) }) : what;
const mark = (marks: { acted: boolean } | { destroyed: true }): void =>
  void perform(...props.men.map((unit) => ({ do: 'mark' as const, unit, ...marks })));
</script>

<template>
  <UiButton
    :label="labelOf(gameText.acted)"
    :icon="Check"
    :icon-only="compact"
    :variant="compact ? 'ghost' : 'plain'"
    :pressed="hasActed"
    @click="mark({ acted: !hasActed })"
  />
  <UiButton
    :label="labelOf(squadText.remove)"
    :icon="Skull"
    :icon-only="compact"
    :variant="compact ? 'ghost' : 'danger'"
    @click="mark({ destroyed: true })"
  />
</template>

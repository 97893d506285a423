<script setup lang="ts">
import { computed } from 'vue';
import { casualtiesOf, sentencesOf } from '@shared/game/describe';
import type { GameEvent, GameState } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { logText, outcomeText } from '@shared/locale/game';
import type { Phrase } from '@shared/locale/phrase';
import { language, t } from '@renderer/ui/i18n';

/** What the dice did, to be read from across the table. */
const props = defineProps<{ event: GameEvent; before: GameState; why?: Phrase }>();

const lost = computed(() => {
  const names = casualtiesOf(props.event, props.before);
  return names.length > 0 ? t(logText.lost, { names }) : undefined;
});
const headline = computed(
  () => lost.value ?? t(props.event.type === 'shot' ? outcomeText[props.event.outcome] : verdictText.noLosses),
);
const lines = computed(() =>
  sentencesOf(props.event, props.before, language.value).filter((line) => !line.startsWith(headline.value + '.')),
);
/** In large type a line often ends just before a number: that of a name, or of a die. */
const unbroken = (text: string): string => text.replace(/ (?=\d)/g, '\u00a0');
</script>

<template>
  <div class="outcome notice info" role="status" data-outcome>
    <strong>{{ unbroken(headline) }}</strong>
    <p v-if="why">{{ t(why) }}</p>
    <p v-for="(line, index) in lines" :key="index">{{ unbroken(line) }}</p>
  </div>
</template>

<style scoped>
.outcome {
  display: grid;
  gap: 8px;
  padding: 16px;
  border-radius: var(--radius-large);
  font-size: 21px;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
strong {
  color: var(--tone);
  font-size: 36px;
  line-height: 1.1;
}
</style>

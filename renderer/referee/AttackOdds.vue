<script setup lang="ts">
import { computed } from 'vue';
import { oddsText } from '@shared/locale/try';
import type { Bout } from '@shared/rules/common/combat';
import { num, t } from '@renderer/ui/i18n';
import BoutTable from './BoutTable.vue';

/** Who needs what in an attack of any game. One who rolls alone also gets the odds of each amount of damage. */
const props = defineProps<{ bouts: readonly Bout[]; large?: boolean }>();

const MOST_BARS = 9;

const bout = computed(() => (props.bouts.length === 1 ? props.bouts[0] : undefined));

/** With many dice, the unlikely ends are gathered into the outermost bars. */
const bars = computed(() => {
  const outcomes = (bout.value?.loss.outcomes ?? []).map((outcome) => ({
    ...outcome,
    label: String(outcome.damage),
  }));
  while (outcomes.length > MOST_BARS) {
    const isLowEnd = outcomes[0]!.chance < outcomes.at(-1)!.chance;
    const gone = (isLowEnd ? outcomes.shift() : outcomes.pop())!;
    const kept = outcomes.at(isLowEnd ? 0 : -1)!;
    kept.chance += gone.chance;
    kept.label = `${isLowEnd ? '≤' : '≥'}${kept.damage}`;
  }
  const tallest = Math.max(...outcomes.map(({ chance }) => chance));
  return outcomes.map((outcome) => ({ ...outcome, share: outcome.chance / tallest }));
});
</script>

<template>
  <div v-if="bout" class="odds stack" :class="{ large }">
    <dl class="tiles">
      <div v-for="{ id, label, value } in bout.needs" :key="id" :data-roll="id">
        <dt class="small muted">{{ t(label) }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p v-if="bout.note" class="small muted">{{ t(bout.note) }}</p>
    <div v-if="bout.loss.meanDamage > 0" class="row">
      <span class="grow muted">{{ t(oddsText.volley) }}</span>
      <strong data-roll="kill">{{ t(oddsText.kill, { chance: bout.loss.kill }) }}</strong>
    </div>
    <div v-if="bout.loss.meanDamage > 0" class="bars small">
      <div
        v-for="{ label, chance, share } in bars"
        :key="label"
        role="img"
        :aria-label="t(oddsText.outcome, { damage: label, chance })"
      >
        <span class="muted">{{ num(chance, 'chance') }}</span>
        <span class="bar" :style="{ '--share': share }" />
        <strong>{{ label }}</strong>
      </div>
    </div>
  </div>
  <BoutTable v-else-if="bouts.length > 1" :bouts />
</template>

<style scoped>
.odds {
  --figure: 22px;
  --bar: 26px;
  gap: 6px;
}
.large {
  --figure: 56px;
  --bar: 56px;
  --text-small: 14px;
  gap: 10px;
  font-size: 18px;
}
.tiles {
  display: flex;
  gap: 4px;
  margin: 0;
}
.tiles > div {
  display: grid;
  flex: auto;
  align-content: space-between;
  padding: 4px;
  border-radius: var(--radius);
  background: var(--sunken);
  text-align: center;
}
dd {
  margin: 0;
  font-size: var(--figure);
  font-weight: 600;
  line-height: 1.15;
}
.bars {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 4px;
}
.bars > div {
  display: grid;
  flex: 1;
  max-width: 96px;
  text-align: center;
  white-space: nowrap;
}
.bar {
  height: calc(2px + var(--share) * var(--bar));
  border-radius: 3px 3px 0 0;
  background: var(--accent);
}
</style>

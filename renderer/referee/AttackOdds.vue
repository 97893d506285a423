<script setup lang="ts">
import { computed } from 'vue';
import { oddsText } from '@shared/locale/try';
import { faceToPenetrate, type Strike } from '@shared/rules/robogear/strike';
import { num, t } from '@renderer/ui/i18n';
import { faceNeeded } from './labels';

/** The faces to roll for a shot's or a melee's ruling, and the odds of all its dice. Nothing, if none is rolled. */
const props = defineProps<{ ruling: Strike & ({ shots: number } | { attacks: number }); large?: boolean }>();

const MOST_BARS = 9;

const tiles = computed(() => {
  const { ruling } = props;
  if (!ruling.attack) return [];
  const count =
    'shots' in ruling
      ? { label: oddsText.shots, value: ruling.shots }
      : { label: oddsText.blows, value: ruling.attacks };
  return [
    { id: 'count', ...count },
    {
      id: 'hit',
      label: ruling.attack.reroll ? oddsText.withReroll : oddsText.toHit,
      value: faceNeeded(ruling.attack.toHit),
    },
    { id: 'penetrate', label: oddsText.toPenetrate, value: faceNeeded(faceToPenetrate(ruling.attack)) },
    { id: 'damage', label: oddsText.damage, value: ruling.attack.damage },
  ];
});

/** With many dice, the unlikely ends are gathered into the outermost bars. */
const bars = computed(() => {
  const outcomes = (props.ruling.volley?.outcomes ?? []).map((outcome) => ({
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
  <div v-if="ruling.attack && ruling.volley" class="odds stack" :class="{ large }">
    <dl class="tiles">
      <div v-for="{ id, label, value } in tiles" :key="id" :data-roll="id">
        <dt class="small muted">{{ t(label) }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p v-if="ruling.attack.piercing && ruling.toPenetrate !== null" class="small muted">
      {{ t(oddsText.piercing, { table: ruling.toPenetrate, piercing: ruling.attack.piercing }) }}
    </p>
    <div class="row">
      <span class="grow muted">{{ t(oddsText.volley) }}</span>
      <strong data-roll="kill">{{ t(oddsText.kill, { chance: ruling.volley.kill }) }}</strong>
    </div>
    <div class="bars small">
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

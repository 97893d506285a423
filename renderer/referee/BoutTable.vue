<script setup lang="ts">
import { computed } from 'vue';
import { needText } from '@shared/locale/attacks';
import type { Bout } from '@shared/rules/common/combat';
import { num, t } from '@renderer/ui/i18n';
import { fighterLabel } from './labels';

/** What each of several needs, a row each. */
const props = defineProps<{ bouts: readonly Bout[] }>();

const columns = computed(() => new Map(props.bouts.flatMap(({ needs }) => needs.map(({ id, label }) => [id, label]))));
</script>

<template>
  <table class="bouts" data-bouts>
    <thead class="muted">
      <tr>
        <th scope="col">
          <span class="visually-hidden">{{ t(needText.who) }}</span>
        </th>
        <th v-for="[id, label] in columns" :key="id" scope="col">{{ t(label) }}</th>
        <th scope="col">{{ t(needText.chance) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ unit, target, needs, chance }, index) in bouts" :key="index">
        <th scope="row">
          <div class="truncate">{{ t(fighterLabel(unit)) }}</div>
          <div class="truncate muted">→ {{ t(fighterLabel(target)) }}</div>
        </th>
        <td v-for="[column] in columns" :key="column" :data-need="column">
          {{ needs.find(({ id }) => id === column)?.value }}
        </td>
        <td class="chance">{{ num(chance, 'chance') }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.bouts {
  width: 100%;
  border-collapse: collapse;
  line-height: 1.15;
  text-align: center;
}
thead th {
  padding: 0 3px 2px;
  font-size: 11px;
  font-weight: 400;
  vertical-align: bottom;
}
tbody tr {
  border-top: 1px solid var(--line);
}
tbody th {
  width: 42%;
  max-width: 0;
  padding: 3px 0;
  font-size: 14px;
  font-weight: 600;
  text-align: left;
}
tbody th .muted {
  font-weight: 400;
}
td {
  padding: 0 4px;
  font-size: 22px;
  font-weight: 600;
}
.chance {
  font-size: 15px;
  white-space: nowrap;
}
</style>

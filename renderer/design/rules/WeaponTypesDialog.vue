<script setup lang="ts">
import { Plus, RotateCcw, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { commonText } from '@shared/locale/controls';
import { say, type Phrase, type Wording } from '@shared/locale/phrase';
import { tableText } from '@shared/locale/reference/chapters';
import { rulesPanelText } from '@shared/locale/rulesPanel';
import { isStockType, shotShareText, weaponTypeName } from '@shared/rules/reference/tables';
import { nameOf } from '@shared/scenario/accessors';
import type { WeaponType } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { useRuleOptions } from './useRuleOptions';

type Share = WeaponType['still'];
const MOVES = ['still', 'half', 'far'] as const;
const SHARES: Share[] = ['all', 'half', 0, 1, 2, 3, 4];

const document = useDocument();
const { options, set } = useRuleOptions();
const own = computed(() => document.scenario.rules?.weaponTypes ?? {});
const refusal = shallowRef<Phrase>();

function shareOptions(current: Share): Option<Share>[] {
  return [...new Set([...SHARES, current])].map((value) => {
    if (typeof value !== 'number') return { value, label: shotShareText(value) };
    return { value, label: value === 0 ? rulesPanelText.noShots : say(rulesPanelText.atMost, { n: value }) };
  });
}

const labelOf = (id: string, what: Wording): Phrase =>
  say(rulesPanelText.ofType, { type: weaponTypeName(id, options.value.weaponTypes[id]), what });

function change(id: string, patch: Partial<WeaponType>): void {
  set('weaponTypes', { ...own.value, [id]: { ...options.value.weaponTypes[id]!, ...patch } });
}

function add(): void {
  let number = 1;
  while (`type-${number}` in own.value) number++;
  const name = `${t(rulesPanelText.newType)} ${number}`;
  set('weaponTypes', { ...own.value, [`type-${number}`]: { name, still: 'all', half: 'all', far: 'all' } });
}

/** Deletes a club's own type, or puts a stock one back as it was. */
function remove(id: string): void {
  const users = document.scenario.profiles.flatMap(({ weapons = [] }) => weapons.filter(({ type }) => type === id));
  const weapons = isStockType(id) ? [] : [...new Set(users.map(nameOf))];
  refusal.value = weapons.length > 0 ? say(rulesPanelText.typeInUse, { weapons }) : undefined;
  if (refusal.value) return;
  const rest = Object.entries(own.value).filter(([other]) => other !== id);
  set('weaponTypes', rest.length > 0 ? Object.fromEntries(rest) : undefined);
}
</script>

<template>
  <UiDialog :title="rulesPanelText.weaponTypes" :width="820" done>
    <p class="notice warn">
      <strong>{{ t(rulesPanelText.standIn) }}.</strong> {{ t(rulesPanelText.typesLost) }}
    </p>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">{{ t(tableText.type) }}</th>
          <th v-for="move in MOVES" :key="move" scope="col" class="share">{{ t(tableText[move]) }}</th>
          <th scope="col" class="steady">{{ t(tableText.steady) }}</th>
          <td class="last" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(type, id) in options.weaponTypes" :key="id">
          <th v-if="isStockType(id)" scope="row">{{ t(weaponTypeName(id, type)) }}</th>
          <td v-else>
            <TextField
              hide-label
              :label="labelOf(id, commonText.name)"
              :model-value="type.name ?? id"
              @update:model-value="change(id, { name: $event.trim() || id })"
            />
          </td>
          <td v-for="move in MOVES" :key="move">
            <SelectField
              hide-label
              :label="labelOf(id, tableText[move])"
              :options="shareOptions(type[move])"
              :model-value="type[move]"
              @update:model-value="change(id, { [move]: $event })"
            />
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="t(labelOf(id, tableText.steady))"
              :checked="type.steadyOnVehicles"
              @change="change(id, { steadyOnVehicles: !type.steadyOnVehicles })"
            />
          </td>
          <td>
            <UiButton
              v-if="Object.hasOwn(own, id)"
              icon-only
              :icon="isStockType(id) ? RotateCcw : Trash2"
              :label="labelOf(id, isStockType(id) ? rulesPanelText.restore : commonText.remove)"
              @click="remove(id)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="refusal" class="notice bad" role="alert">{{ t(refusal) }}</p>
    <template #footer>
      <UiButton :icon="Plus" :label="rulesPanelText.addType" @click="add" />
    </template>
  </UiDialog>
</template>

<style scoped>
.share {
  width: 160px;
}
.steady {
  width: 110px;
}
.last {
  width: 40px;
}
</style>

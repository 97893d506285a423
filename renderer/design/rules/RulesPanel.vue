<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { tableText } from '@shared/locale/reference/chapters';
import { rulesPanelText, woundTableText } from '@shared/locale/rulesPanel';
import { isStandInTable } from '@shared/rules/robogear/strike';
import { tableFor } from '@shared/rules/reference/tables';
import TextTableView from '@renderer/ui/reference/TextTableView.vue';
import { openDialog } from '@renderer/ui/dialogs';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import OptionRow from './OptionRow.vue';
import { useRuleOptions } from './useRuleOptions';
import WeaponTypesDialog from './WeaponTypesDialog.vue';
import WoundTableDialog from './WoundTableDialog.vue';

const GROUPS = [
  {
    title: rulesPanelText.fantasy,
    names: ['stepLength', 'ledgeWalk', 'shootingRange', 'armourInMelee', 'highFlightImmune'],
  },
  { title: rulesPanelText.robogear, names: ['aircraftAltitude', 'coverPenalty'] },
  { title: rulesPanelText.both, names: ['engageDistance', 'footing', 'closeCall', 'requireSight'] },
] as const;

const { options } = useRuleOptions();
const isStandIn = computed(() => isStandInTable(options.value.woundTable));
const types = computed(() => tableFor('shot.count', options.value)!.map((row) => row.slice(0, -1)));
</script>

<template>
  <div>
    <PanelSection>
      <p class="muted">{{ t(rulesPanelText.intro) }}</p>
      <ActionButton action="help.rules" />
    </PanelSection>
    <PanelSection v-for="{ title, names } in GROUPS" :key="title.en" :title>
      <OptionRow v-for="name in names" :key="name" :name />
    </PanelSection>
    <PanelSection :title="tableText.woundTable">
      <template #actions>
        <span class="badge" :class="isStandIn ? 'warn' : 'info'">
          {{ t(isStandIn ? rulesPanelText.standIn : rulesPanelText.own) }}
        </span>
      </template>
      <p v-if="isStandIn" class="small muted">{{ t(woundTableText.lost) }}</p>
      <UiButton :icon="Pencil" :label="rulesPanelText.editTable" @click="openDialog(WoundTableDialog)" />
    </PanelSection>
    <PanelSection :title="rulesPanelText.weaponTypes">
      <template #actions>
        <span class="badge warn">{{ t(rulesPanelText.standIn) }}</span>
      </template>
      <p class="small muted">{{ t(rulesPanelText.typesLost) }}</p>
      <TextTableView class="small" :rows="types" />
      <UiButton :icon="Pencil" :label="rulesPanelText.editTypes" @click="openDialog(WeaponTypesDialog)" />
    </PanelSection>
  </div>
</template>

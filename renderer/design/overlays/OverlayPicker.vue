<script setup lang="ts">
import { computed } from 'vue';
import { overlayNameText, overlayText } from '@shared/locale/overlays';
import { flightText } from '@shared/locale/terms';
import { tryShotText } from '@shared/locale/try';
import { nameOf } from '@shared/scenario/accessors';
import { weaponIn, weaponOptions } from '@renderer/referee/weaponOptions';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UnitSelect from '../UnitSelect.vue';
import { useOverlay } from './overlayStore';
import { subjectOf, SUBJECTS, targetFor } from './subject';

const [document, overlay] = [useDocument(), useOverlay()];
const subject = computed(() => overlay.kind && subjectOf(document.world, overlay.kind, overlay.unitId));
const target = computed(() => targetFor(document.world, overlay.level));
</script>

<template>
  <PanelSection :title="overlayText.title">
    <div class="kinds">
      <UiButton
        v-for="(name, kind) in overlayNameText"
        :key="kind"
        :label="name"
        :pressed="overlay.kind === kind"
        @click="overlay.show(overlay.kind === kind ? undefined : kind)"
      />
    </div>
    <p v-if="!overlay.kind" class="muted">{{ t(overlayText.about) }}</p>
    <p v-else-if="!subject" class="notice info">{{ t(SUBJECTS[overlay.kind].lacking) }}</p>
    <template v-else>
      <div class="columns">
        <UnitSelect
          :label="overlayText.unit"
          :only="SUBJECTS[overlay.kind].suits"
          :model-value="subject.id"
          @update:model-value="overlay.unitId = $event"
        />
        <SelectField
          v-if="overlay.kind === 'sight' && subject.profile.weapons?.length"
          :label="tryShotText.weapon"
          :options="weaponOptions(subject.profile)"
          :model-value="weaponIn(subject.profile, overlay.weapon)"
          @update:model-value="overlay.weapon = $event"
        />
      </div>
      <template v-if="overlay.kind === 'sight'">
        <SegmentedControl
          v-model="overlay.level"
          :label="overlayText.level"
          :options="optionsFrom(flightText, ['ground', 'low'])"
        />
        <p class="small muted">{{ t(overlayText.body, { name: nameOf(target), height: target.height }) }}</p>
      </template>
      <p class="small muted">{{ t(overlayText.floors) }}</p>
    </template>
  </PanelSection>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: auto auto;
  gap: 6px;
}
</style>

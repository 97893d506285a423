<script setup lang="ts">
import { computed, reactive } from 'vue';
import { boxOf } from '@shared/geometry/box';
import { importText } from '@shared/locale/exchange';
import type { Phrase } from '@shared/locale/phrase';
import { pointsOf } from '@shared/scenario/edits/motion';
import type { Scenario } from '@shared/scenario/types';
import { defaultThickness, importVtt, VTT_LENGTHS } from '@shared/scenario/vtt/import';
import type { VttMap } from '@shared/scenario/vtt/read';
import { language, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import PreviewLayout from '@renderer/ui/kit/PreviewLayout.vue';

const props = defineProps<{ map: VttMap; notes: readonly Phrase[]; title: string }>();
defineEmits<{ close: [scenario?: Scenario] }>();

const options = reactive({
  square: 2.5,
  height: 10,
  thickness: undefined as number | undefined,
  outside: 'clip' as 'clip' | 'keep',
  open: 'gateways' as 'gateways' | 'windows',
});
const result = computed(() => importVtt(props.map, { ...options, title: props.title, language: language.value }));
const scenario = computed(() => (result.value.ok ? result.value.value : undefined));
const report = computed(() => (result.value.ok ? [...result.value.notes, ...props.notes] : result.value.faults));

/** Bright lines, not the map's own look: the question here is whether they lie on the picture's walls. */
const preview = computed(() => {
  if (!scenario.value) return undefined;
  const { table, terrain } = scenario.value;
  const box = boxOf([[0, 0], [table.width, table.depth], ...terrain.flatMap(pointsOf)]);
  const paths = { walls: '', doors: '', gateways: '' };
  for (const piece of terrain) {
    const kind = !piece.name ? 'walls' : 'door' in piece ? 'doors' : 'gateways';
    paths[kind] += `M${pointsOf(piece).join('L')}${piece.kind === 'block' ? 'Z' : ''}`;
  }
  return { table, paths, viewBox: `${box.minX} ${box.minY} ${box.maxX - box.minX} ${box.maxY - box.minY}` };
});
</script>

<template>
  <UiDialog
    :title="importText.title"
    :width="940"
    :height="620"
    :confirm="importText.confirm"
    :cannot-confirm="!scenario"
    @confirm="$emit('close', scenario)"
    @close="$emit('close')"
  >
    <PreviewLayout>
      <template #preview>
        <svg v-if="preview" :viewBox="preview.viewBox" role="img" :aria-label="t(importText.preview)">
          <rect :width="preview.table.width" :height="preview.table.depth" />
          <image
            v-if="map.picture"
            :href="map.picture"
            :width="preview.table.width"
            :height="preview.table.depth"
            preserveAspectRatio="none"
          />
          <path class="halo" :d="Object.values(preview.paths).join('')" />
          <path v-for="(path, kind) in preview.paths" :key="kind" :class="kind" :d="path" />
        </svg>
      </template>
      <p class="muted">{{ t(importText.intro, { across: map.size[0], down: map.size[1] }) }}</p>
      <div class="columns">
        <NumberField
          v-model="options.square"
          v-bind="VTT_LENGTHS"
          :label="importText.square"
          unit="cm"
          :step="0.5"
          live
          data-autofocus
        />
        <NumberField v-model="options.height" v-bind="VTT_LENGTHS" :label="importText.height" unit="cm" live />
      </div>
      <NumberField
        :model-value="options.thickness ?? defaultThickness(options.square)"
        v-bind="VTT_LENGTHS"
        :label="importText.thickness"
        unit="cm"
        :step="0.1"
        live
        @update:model-value="options.thickness = $event"
      />
      <SegmentedControl
        v-model="options.outside"
        :label="importText.outside"
        :options="optionsFrom(importText, ['clip', 'keep'])"
      />
      <SegmentedControl
        v-if="map.doors.some(({ closed }) => !closed)"
        v-model="options.open"
        :label="importText.open"
        :options="optionsFrom(importText, ['gateways', 'windows'])"
      />
      <div class="stack" role="status">
        <p
          v-for="(line, index) in report"
          :key="index"
          class="notice small"
          :class="!scenario ? 'bad' : index > 0 ? 'warn' : 'info'"
        >
          {{ t(line) }}
        </p>
      </div>
    </PreviewLayout>
  </UiDialog>
</template>

<style scoped>
svg {
  overflow: visible;
}
rect {
  fill: var(--surface);
}
path {
  fill: none;
  stroke-width: 2;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
/* Fixed colours: they lie on a stranger's picture, not on the theme. */
.halo {
  stroke: #000;
  stroke-width: 4;
}
.walls {
  stroke: #ffd23f;
}
.doors {
  stroke: #4cd7ff;
}
.gateways {
  stroke: #4cd7ff;
  stroke-dasharray: 3 3;
}
</style>

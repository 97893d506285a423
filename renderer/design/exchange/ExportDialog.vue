<script setup lang="ts">
import { computed, reactive, shallowRef, watch } from 'vue';
import { commonText } from '@shared/locale/controls';
import { exportText, importText } from '@shared/locale/exchange';
import { say } from '@shared/locale/phrase';
import { squaresOf } from '@shared/scenario/vtt/export';
import { VTT_LENGTHS } from '@shared/scenario/vtt/import';
import { dialogs } from '@renderer/platform/bridge';
import { useDocument } from '@renderer/document/document';
import { language, t, type Text } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { toast } from '@renderer/ui/toasts';
import { EXPORT_FORMATS, type ExportFormat } from './exportFormats';
import { exportMap, frameOf, mapSvg, type ExportOptions } from './exportMap';
import PreviewLayout from '@renderer/ui/kit/PreviewLayout.vue';

const props = defineProps<{ format: ExportFormat }>();
const emit = defineEmits<{ close: [] }>();

const { scenario } = useDocument();
const FORMATS = optionsFrom<ExportFormat>({ png: 'PNG', svg: 'SVG', vtt: 'VTT' });
const SWITCHES = (['units', 'text', 'grid', 'picture'] as const).filter((key) => key !== 'picture' || scenario.picture);

const options = reactive<ExportOptions>({
  ...{ format: props.format, style: 'colour', units: true, text: true, grid: true, picture: true, caption: true },
  ...{ pixels: 3600, square: scenario.table.square ?? 2.5, eyeLevel: 3 },
});
// A virtual tabletop brings its own tokens and grid.
watch(
  () => options.format === 'vtt',
  (isBare) => Object.assign(options, { units: !isBare, text: !isBare, grid: !isBare, caption: !isBare }),
  { immediate: true },
);
// The picture has no black-and-white look.
watch(
  () => options.style,
  (style) => (options.picture = style === 'colour'),
);

const preview = computed(() => mapSvg(scenario, options, language.value));
const summary = computed(() => {
  if (options.format === 'svg')
    return say(exportText.svgSize, { width: scenario.table.width, depth: scenario.table.depth });
  const [width, height] = frameOf(scenario, options, language.value).pixels;
  const [across, down] = squaresOf(scenario.table, options.square);
  return options.format === 'png'
    ? say(exportText.pngSize, { width, height })
    : say(exportText.vttSize, { across, down });
});

const busy = shallowRef(false);
const problem = shallowRef<Text>();

async function save(): Promise<void> {
  const { name, extension } = EXPORT_FORMATS[options.format];
  const data = await exportMap(scenario, options, language.value).catch(() => undefined);
  problem.value = data === undefined ? exportText.cannotDraw : undefined;
  if (data === undefined) return;
  const filters = [{ name, extensions: [extension] }];
  const outcome = await dialogs.call.saveFile({
    title: t(exportText.menu),
    filters,
    name: scenario.title,
    extension,
    data,
  });
  if (outcome.status === 'failed') problem.value = outcome.problem;
  if (outcome.status !== 'done') return;
  toast(say(exportText.saved, { name: outcome.value }), { tone: 'good' });
  emit('close');
}

async function saveOnce(): Promise<void> {
  busy.value = true;
  await save().finally(() => (busy.value = false));
}
</script>

<template>
  <UiDialog :title="exportText.menu" :width="980" :height="620" @close="$emit('close')">
    <PreviewLayout>
      <template #preview><SvgPicture :svg="preview" :label="exportText.preview" /></template>
      <SegmentedControl v-model="options.format" :label="exportText.format" :options="FORMATS" />
      <SegmentedControl
        v-model="options.style"
        :label="exportText.style"
        :options="optionsFrom(exportText, ['colour', 'paper'])"
      />
      <SwitchField v-for="key in SWITCHES" :key v-model="options[key]" :label="exportText[key]" />
      <SwitchField v-if="options.format !== 'vtt'" v-model="options.caption" :label="exportText.caption" />
      <NumberField
        v-if="options.format !== 'svg'"
        v-model="options.pixels"
        :label="exportText.pixels"
        :min="200"
        :max="8000"
        :step="100"
        integer
        live
      />
      <div v-if="options.format === 'vtt'" class="columns">
        <NumberField
          v-model="options.square"
          :label="importText.square"
          unit="cm"
          v-bind="VTT_LENGTHS"
          :step="0.5"
          live
        />
        <NumberField v-model="options.eyeLevel" :label="exportText.eyeLevel" unit="cm" :min="0" :max="1000" live />
      </div>
      <p v-if="problem" class="notice small bad" role="alert">{{ t(problem) }}</p>
      <p class="small muted" role="status">
        {{ t(summary) }}
        <template v-if="scenario.objectives.some(({ secret }) => secret)">{{ t(exportText.noSecrets) }}</template>
      </p>
      <p v-if="options.format !== 'vtt'" class="small muted">{{ t(exportText.bare) }}</p>
    </PreviewLayout>
    <template #footer>
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton variant="primary" :label="exportText.confirm" :disabled="busy" data-autofocus @click="saveOnce" />
    </template>
  </UiDialog>
</template>

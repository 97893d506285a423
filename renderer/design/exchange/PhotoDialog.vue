<script setup lang="ts">
import { RotateCw, Scan } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { boxCorners, boxOf } from '@shared/geometry/box';
import { roundPoint, scale, subtract, type Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { seatPhotoText } from '@shared/locale/photo';
import { updateScenario } from '@shared/scenario/edits';
import { LIMITS } from '@shared/formats/limits';
import { sizeByTwoPoints } from '@shared/scenario/pictureScale';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { askToStraighten, pickPhoto, turnPhoto, type Photo } from '@renderer/map/photo/photo';
import PhotoPins from '@renderer/map/photo/PhotoPins.vue';
import PreviewLayout from '@renderer/ui/kit/PreviewLayout.vue';

const { initial } = defineProps<{ initial: Photo }>();
const emit = defineEmits<{ close: [] }>();

const document = useDocument();
const { table, picture } = document.scenario;
const OFFSET = { min: -LIMITS.tableSize, max: LIMITS.tableSize };

// The pins start on the picture's side edges, so the length starts as its width.
const across = ({ pixels: [width, height] }: Photo): [Point, Point] => [
  [0, height / 2],
  [width, height / 2],
];
const photo = shallowRef(initial);
const pins = shallowRef<readonly [Point, Point]>(across(initial));
const length = shallowRef(picture?.width ?? table.width);
const corner = shallowRef<Point>(picture?.at ?? [0, 0]);
/** The pixel in the table's corner, once one is put there: it stays there at any scale. */
const anchored = shallowRef<Point>();
const percent = shallowRef(Math.round((picture ? (picture.opacity ?? 1) : 0.7) * 100));
const fitsTable = shallowRef(false);

const size = computed(() => sizeByTwoPoints(photo.value.pixels, pins.value, length.value));
const cmPerPixel = computed(() => (size.value?.[0] ?? 0) / photo.value.pixels[0]);
const at = computed((): Point => {
  if (fitsTable.value) return [0, 0];
  return anchored.value ? roundPoint(scale(anchored.value, -cmPerPixel.value)) : corner.value;
});
const tableSize = computed((): Point => (fitsTable.value && size.value) || [table.width, table.depth]);
const tableEdge = computed(() => {
  const inPixels = (point: Point): Point => scale(subtract(point, at.value), 1 / cmPerPixel.value);
  const corners = boxCorners(boxOf([inPixels([0, 0]), inPixels(tableSize.value)]));
  return size.value && [[...corners, corners[0]!]];
});

/** The pins turn with the picture, so its scale stays. */
async function turn(): Promise<void> {
  const [old, [first, second]] = [photo.value, pins.value];
  const next = await turnPhoto(old);
  const turned = ([x, y]: Point): Point => scale([old.pixels[1] - y, x], next.pixels[0] / old.pixels[1]);
  photo.value = next;
  pins.value = [turned(first), turned(second)];
  anchored.value &&= turned(anchored.value);
}

async function replace(): Promise<void> {
  const next = await pickPhoto();
  if (!next) return;
  moveTo(at.value);
  photo.value = next;
  pins.value = across(next);
}

function moveTo(point: Point): void {
  corner.value = point;
  anchored.value = undefined;
}

async function straighten(): Promise<void> {
  const flat = await askToStraighten(photo.value, document.scenario);
  if (flat) lay(flat, [0, 0], [table.width, table.depth], false);
}

const apply = (): void => lay(photo.value, at.value, size.value!, fitsTable.value);

function lay({ data }: Photo, at: Point, [width, depth]: Point, resizes: boolean): void {
  const placed = { ...picture, data, at, width, depth, opacity: percent.value / 100 };
  const resized = resizes ? { ...table, width, depth } : table;
  document.edit((scenario) => updateScenario(scenario, { picture: placed, table: resized }));
  emit('close');
}

function remove(): void {
  document.edit((scenario) => updateScenario(scenario, { picture: undefined }));
  emit('close');
}
</script>

<template>
  <UiDialog
    :title="photoText.title"
    :width="1040"
    :height="640"
    :confirm="photoText.confirm"
    :cannot-confirm="!size"
    @confirm="apply"
    @close="$emit('close')"
  >
    <PreviewLayout>
      <template #preview
        ><PhotoPins v-model="pins" :photo :lines="[pins]" :guides="tableEdge" :opacity="Math.max(0.4, percent / 100)"
      /></template>
      <UiButton :icon="Scan" :label="seatPhotoText.open" @click="straighten" />
      <p class="muted">{{ t(photoText.intro) }}</p>
      <NumberField
        v-model="length"
        :label="photoText.length"
        unit="cm"
        :min="0.1"
        :max="LIMITS.tableSize"
        live
        data-autofocus
      />
      <p class="notice small" :class="size ? 'info' : 'bad'" role="status">
        {{ size ? t(photoText.size, { width: size[0], depth: size[1] }) : t(photoText.tooClose) }}
      </p>
      <SwitchField v-model="fitsTable" :label="photoText.fit" />
      <div class="columns">
        <NumberField
          :model-value="at[0]"
          v-bind="OFFSET"
          :label="photoText.left"
          unit="cm"
          :disabled="fitsTable"
          live
          @update:model-value="moveTo([$event, at[1]])"
        />
        <NumberField
          :model-value="at[1]"
          v-bind="OFFSET"
          :label="photoText.top"
          unit="cm"
          :disabled="fitsTable"
          live
          @update:model-value="moveTo([at[0], $event])"
        />
      </div>
      <UiButton :label="photoText.anchor" :disabled="fitsTable || !size" @click="anchored = pins[0]" />
      <UiButton :icon="RotateCw" :label="photoText.turn" @click="turn" />
      <NumberField v-model="percent" :label="photoText.opacity" unit="%" :min="5" :max="100" :step="5" integer live />
    </PreviewLayout>
    <template #footer>
      <UiButton :label="photoText.replace" @click="replace" />
      <UiButton v-if="picture" variant="danger" :label="photoText.remove" @click="remove" />
      <span class="grow" />
    </template>
  </UiDialog>
</template>

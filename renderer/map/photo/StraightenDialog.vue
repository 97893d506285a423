<script setup lang="ts">
import { RotateCw } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { gridLines } from '@shared/drawing/table';
import { footprintOf } from '@shared/drawing/terrain';
import { boxContains } from '@shared/geometry/box';
import { cornersFault, perspectiveOf, type Corners } from '@shared/geometry/perspective';
import type { Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { cornersFaultText, seatPhotoText } from '@shared/locale/photo';
import type { Scenario } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import PreviewLayout from '@renderer/ui/kit/PreviewLayout.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { straightenPhoto, type Photo } from './photo';
import PhotoPins from './PhotoPins.vue';

/** Asks for the table's corners in a photo, and closes with the table as seen from above. */
const { photo, scenario } = defineProps<{ photo: Photo; scenario: Scenario }>();
const emit = defineEmits<{ close: [straightened?: Photo] }>();

const { width, depth } = scenario.table;
const share = (x: number, y: number): Point => [x * photo.pixels[0], y * photo.pixels[1]];
const corners = shallowRef<Corners>([share(0.25, 0.25), share(0.75, 0.25), share(0.92, 0.85), share(0.08, 0.85)]);
const fault = computed(() => cornersFault(corners.value));
const isBusy = shallowRef(false);

// What stands on the table shows at a glance whether the photo is the right way round.
const surface = { minX: 0, minY: 0, maxX: width, maxY: depth };
const footprints = scenario.terrain
  .flatMap((piece) => (piece.bottom ? [] : footprintOf(piece)))
  .filter((ring) => ring.every((at) => boxContains(surface, at)))
  .map((ring) => [...ring, ring[0]!]);

function projected(runs: readonly (readonly Point[])[]): Point[][] {
  const inPhoto = perspectiveOf(corners.value, [width, depth]);
  return fault.value ? [] : runs.map((run) => run.map(inPhoto));
}

function turn(): void {
  const [first, ...others] = corners.value;
  corners.value = [...others, first];
}

async function apply(): Promise<void> {
  isBusy.value = true;
  emit('close', await straightenPhoto(photo, corners.value, [width, depth]));
}
</script>

<template>
  <UiDialog
    :title="seatPhotoText.title"
    :width="1160"
    :height="680"
    :confirm="photoText.confirm"
    :cannot-confirm="!!fault || isBusy"
    @confirm="apply"
    @close="$emit('close')"
  >
    <PreviewLayout>
      <template #preview>
        <PhotoPins
          v-model="corners"
          :photo
          :lines="[[...corners, corners[0]], ...projected(footprints)]"
          :guides="projected(gridLines(scenario.table, 10))"
        />
      </template>
      <p>{{ t(seatPhotoText.intro) }}</p>
      <p class="notice small" :class="fault ? 'bad' : 'info'" role="status">
        {{ fault ? t(cornersFaultText[fault]) : t(seatPhotoText.fits, { width, depth }) }}
      </p>
      <UiButton :icon="RotateCw" :label="seatPhotoText.turn" @click="turn" />
      <p class="small muted">{{ t(seatPhotoText.lean) }}</p>
    </PreviewLayout>
  </UiDialog>
</template>

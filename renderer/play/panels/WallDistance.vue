<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { poseFromWall, wallsNear } from '@shared/game/placing';
import { poseOfUnit } from '@shared/game/state';
import { round } from '@shared/geometry/vector';
import { commonText } from '@shared/locale/controls';
import { figureText } from '@shared/locale/play';
import { num, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../interaction/focus';

/** Puts the chosen figure as far from a wall as the tape says: by default the nearest, or the nearest `among` some. */
const props = defineProps<{ among?: readonly string[] }>();
const emit = defineEmits<{ measured: [] }>();

const MOST_WALLS = 8;

const record = useRecord();
const focus = useFocus();
const chosen = shallowRef<string>();
const pose = computed(() => poseOfUnit(focus.figure!.unit));
const walls = computed(() => wallsNear(record.now.world, pose.value).slice(0, MOST_WALLS));
const wall = computed(
  () =>
    walls.value.find(({ piece }) => piece === chosen.value) ??
    walls.value.find(({ piece }) => props.among?.includes(piece)) ??
    walls.value[0],
);
const options = computed(() => {
  const names = walls.value.map(({ piece }) => record.now.world.nameOf(piece));
  // A fortress has many a piece of one name.
  return walls.value.map(({ piece, gap }, index) => {
    const name = names[index]!;
    const isUnique = names.indexOf(name) === names.lastIndexOf(name);
    return { value: piece, label: isUnique ? name : `${name}, ${num(round(gap, 1))} ${t(commonText.cm)}` };
  });
});

function measure(gap: number): void {
  chosen.value = wall.value!.piece;
  focus.put(focus.id!, poseFromWall(record.now.world, pose.value, wall.value!, gap));
  emit('measured');
}
</script>

<template>
  <div v-if="wall" class="columns">
    <SelectField :model-value="wall.piece" :options :label="figureText.wall" @update:model-value="chosen = $event" />
    <NumberField
      :model-value="null"
      :placeholder="num(round(wall.gap, 1))"
      :label="figureText.gap"
      :unit="commonText.cm"
      :min="0.1"
      :max="1000"
      @update:model-value="measure"
    />
  </div>
</template>

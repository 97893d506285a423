<script setup lang="ts">
import { computed } from 'vue';
import { figureText } from '@shared/locale/play';
import { stanceText } from '@shared/locale/terms';
import type { Pose } from '@shared/table/movementTypes';
import type { Figure } from '@shared/table/figure';
import { flightsOf } from '@shared/scenario/accessors';
import type { Flight, Stance } from '@shared/scenario/types';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';

/** The level of what flies, and the stance of infantry. */
const props = defineProps<{ figure: Figure; pose: Pose }>();
defineEmits<{ choose: [change: { flight: Flight } | { stance: Stance }] }>();

const levels = computed(() => optionsFrom<Flight>(figureText, flightsOf(props.figure.profile.kind)));
</script>

<template>
  <SegmentedControl
    v-if="levels.length > 1"
    :model-value="pose.flight"
    :options="levels"
    :label="figureText.level"
    hide-label
    @update:model-value="$emit('choose', { flight: $event })"
  />
  <SegmentedControl
    v-else-if="figure.traits.getsDown"
    :model-value="pose.stance"
    :options="optionsFrom(stanceText)"
    :label="figureText.stance"
    hide-label
    @update:model-value="$emit('choose', { stance: $event })"
  />
</template>

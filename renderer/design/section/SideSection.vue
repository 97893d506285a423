<script setup lang="ts">
import { computed } from 'vue';
import { distance, flatten, TOUCH, type Point } from '@shared/geometry/vector';
import { sectionText } from '@shared/locale/design';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { cutAlong, runOn, type Cut } from './cut';
import SectionLine from './SectionLine.vue';
import SectionPicture from './SectionPicture.vue';
import { useSection } from './store';

const [document, section, view] = [useDocument(), useSection(), useView()];

/** The move being tried, with each point's distance along the path. */
const track = computed(() => {
  const profile = view.sideTrack && document.world.figures.get(view.sideTrack.unit)?.profile;
  if (!view.sideTrack || !profile) return null;
  const path = view.sideTrack.points.map(({ at }) => flatten(at));
  let along = 0;
  const points = view.sideTrack.points.map(({ at }, index): Point => [
    (along += distance(path[index]!, path[index - 1] ?? path[0]!)),
    at[2],
  ]);
  return along > 0 ? { legal: view.sideTrack.legal, profile, path, points } : null;
});

const cut = computed<Cut>((before) => {
  if (section.waiting && before) return before;
  return track.value
    ? cutAlong(document.world, runOn(track.value.path), track.value.profile.baseRadius + 2 * TOUCH)
    : cutAlong(document.world, section.line);
});
const reach = computed(() =>
  track.value ? Math.max(...track.value.points.map(([, height]) => height)) + track.value.profile.height : 0,
);
</script>

<template>
  <section class="side-section" :aria-label="t(sectionText.title)" data-testid="section">
    <div class="stack caption small">
      <strong v-if="track">{{ t(sectionText.track) }}</strong>
      <strong v-else-if="section.fire">{{ t(sectionText.fire) }}</strong>
      <template v-else>
        <strong>{{ t(sectionText.title) }} {{ t(sectionText.from) }}–{{ t(sectionText.to) }}</strong>
        <span class="muted">{{ t(sectionText.hint) }}</span>
        <UiButton v-if="view.sectionLine" size="small" :label="sectionText.follow" @click="view.sectionLine = null" />
      </template>
    </div>
    <SectionPicture v-slot="{ frame }" :cut :reach>
      <SectionLine
        v-if="track"
        data-testid="side-track"
        :frame
        :points="track.points"
        :legal="track.legal"
        :end="track.points.at(-1)"
        :height="track.profile.height"
      />
      <SectionLine v-else-if="section.fire" data-testid="side-fire" :frame v-bind="section.fire.drawn" />
    </SectionPicture>
  </section>
</template>

<style scoped>
.side-section {
  display: grid;
  grid-template: minmax(0, 1fr) / 132px minmax(0, 1fr);
  contain: strict;
}
.caption {
  gap: 4px;
  padding: 8px 0 0 12px;
}
</style>

<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { findingsText } from '@shared/locale/design';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';
import ToneIcon from '@renderer/ui/kit/ToneIcon.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { SEVERITIES, useFindings } from './store';

const TONES = { error: 'bad', warning: 'warn', note: 'info' } as const;

const [findings, selection, settings] = [useFindings(), useSelection(), useSettings()];

const counts = computed(() =>
  SEVERITIES.map((severity) => ({
    severity,
    n: findings.all.filter((finding) => finding.severity === severity).length,
  })).filter(({ n }) => n > 0),
);
</script>

<template>
  <section class="findings" data-testid="findings" :aria-label="t(findingsText.title)">
    <button
      type="button"
      class="row heading"
      :aria-expanded="settings.findings"
      @click="settings.findings = !settings.findings"
    >
      <component :is="settings.findings ? ChevronDown : ChevronRight" class="muted" :size="16" aria-hidden="true" />
      <strong class="grow">{{ t(findingsText.title) }}</strong>
      <span v-if="!counts.length" class="badge good"
        ><ToneIcon tone="good" :size="13" />{{ t(findingsText.none) }}</span
      >
      <span
        v-for="{ severity, n } in counts"
        :key="severity"
        class="badge"
        role="img"
        :class="TONES[severity]"
        :aria-label="t(findingsText[severity], { n })"
        :title="t(findingsText[severity], { n })"
      >
        <ToneIcon :tone="TONES[severity]" :size="13" />{{ n }}
      </span>
    </button>
    <VirtualList
      v-if="settings.findings && counts.length"
      v-slot="{ item, index }"
      class="list"
      :items="findings.all"
      :row-height="52"
    >
      <button
        type="button"
        class="list-row"
        :title="t(item.says)"
        :data-severity="item.severity"
        :aria-current="selection.has(item.subjects[0] ?? '')"
        @click="findings.goTo(index)"
      >
        <ToneIcon :tone="TONES[item.severity]" />
        <span class="says">{{ t(item.says) }}</span>
      </button>
    </VirtualList>
  </section>
</template>

<style scoped>
.findings {
  border-top: 1px solid var(--line);
}
.heading {
  width: 100%;
  height: 32px;
  padding: 0 12px 0 10px;
  text-align: left;
}
.list {
  max-height: var(--findings-height);
  padding: 0 4px 4px;
}
.says {
  display: -webkit-box;
  overflow: hidden;
  font-size: 12px;
  line-height: 15px;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>

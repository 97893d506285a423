<script setup lang="ts">
import { Check, ChevronDown, ChevronRight } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { SEVERITIES } from '@shared/checks/findings';
import { mayBeIntended } from '@shared/checks/intended';
import { findingsText } from '@shared/locale/design';
import { intendedText } from '@shared/locale/missionChecks';
import { say } from '@shared/locale/phrase';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';
import ToneIcon from '@renderer/ui/kit/ToneIcon.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { useFindings } from './store';

const TONES = { error: 'bad', warning: 'warn', note: 'info' } as const;

const [findings, selection, settings] = [useFindings(), useSelection(), useSettings()];

const counts = computed(() =>
  SEVERITIES.map((severity) => ({
    severity,
    n: findings.all.filter((finding) => finding.severity === severity).length,
  })).filter(({ n }) => n > 0),
);

const showsIntended = shallowRef(false);
const rows = computed(() => [...findings.all, ...(showsIntended.value ? findings.intended : [])]);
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
      v-if="settings.findings && rows.length"
      v-slot="{ item, index }"
      class="list"
      :items="rows"
      :row-height="52"
    >
      <div class="finding" :class="{ muted: index >= findings.all.length }">
        <button
          type="button"
          class="list-row"
          :title="t(item.says)"
          :data-severity="item.severity"
          :aria-current="selection.has(item.subjects[0] ?? '')"
          @click="findings.goTo(item)"
        >
          <ToneIcon :tone="index < findings.all.length ? TONES[item.severity] : 'info'" />
          <span class="says">{{ t(item.says) }}</span>
        </button>
        <UiButton
          v-if="mayBeIntended(item)"
          icon-only
          size="small"
          :icon="Check"
          :label="intendedText.mark"
          :pressed="index >= findings.all.length"
          @click="findings.toggle(item)"
        />
      </div>
    </VirtualList>
    <UiButton
      v-if="settings.findings && findings.intended.length"
      class="intended"
      size="small"
      variant="ghost"
      :icon="showsIntended ? ChevronDown : ChevronRight"
      :label="say(intendedText.count, { n: findings.intended.length })"
      :aria-expanded="showsIntended"
      @click="showsIntended = !showsIntended"
    />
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
.finding {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  align-items: center;
}
.finding .list-row {
  height: 100%;
  padding-right: 0;
}
.finding:not(:hover, :focus-within) > [aria-pressed='false'] {
  opacity: 0.35;
}
.intended {
  margin: 0 4px 4px;
  color: var(--muted);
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

<script setup lang="ts">
import { ArrowLeft, Dices, FilePlus, FileText, FolderOpen, Scale } from '@lucide/vue';
import { SAMPLES } from '@shared/catalogue/samples';
import { commonText } from '@shared/locale/controls';
import { startText } from '@shared/locale/frame';
import { say } from '@shared/locale/phrase';
import { useFiles } from '@renderer/files/store';
import { useDocument } from '@renderer/document/document';
import { runAction } from '@renderer/ui/actions/table';
import { language, t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import SampleCard from './SampleCard.vue';

const document = useDocument();
const files = useFiles();
</script>

<template>
  <div class="start">
    <div class="side stack">
      <h2 class="name">Parapet</h2>
      <p class="tagline muted">{{ t(startText.tagline) }}</p>
      <UiButton
        size="large"
        variant="primary"
        :icon="FilePlus"
        :label="startText.create"
        @click="runAction('file.new')"
      />
      <UiButton size="large" :icon="FolderOpen" :label="startText.open" @click="runAction('file.open')" />
      <UiButton size="large" :icon="Dices" :label="startText.play" @click="runAction('mode.play')" />
      <UiButton size="large" :icon="Scale" :label="startText.referee" @click="runAction('game.tape')" />
      <UiButton
        v-if="document.isOpen"
        variant="ghost"
        class="link"
        :icon="ArrowLeft"
        :label="say(startText.resume, { title: document.scenario.title || commonText.untitled })"
        @click="runAction('mode.design')"
      />
      <h3>{{ t(startText.recent) }}</h3>
      <div v-if="files.recent.length" class="recent scroll">
        <button
          v-for="file in files.recent"
          :key="file.id"
          type="button"
          class="list-row"
          :title="file.folder"
          @click="files.openRecent(file.id)"
        >
          <FileText class="muted" :size="18" aria-hidden="true" />
          <span class="file grow">
            <span class="truncate">{{ file.name }}</span>
            <span class="truncate small muted">{{ file.folder }}</span>
          </span>
        </button>
      </div>
      <p v-else class="muted">{{ t(startText.noRecent) }}</p>
    </div>
    <div class="samples scroll">
      <h2>{{ t(startText.samples) }}</h2>
      <ActionButton class="import" action="exchange.importVtt" variant="ghost" />
      <SampleCard
        v-for="sample in SAMPLES"
        :key="sample.id"
        :sample
        @click="files.openUnsaved(sample.build(language))"
      />
    </div>
  </div>
</template>

<style scoped>
.start {
  display: grid;
  grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
}
.side {
  padding: 28px 28px 16px;
  border-right: 1px solid var(--line);
}
.name {
  font-size: 30px;
  letter-spacing: -0.02em;
  line-height: 1.1;
}
.tagline {
  margin-bottom: 14px;
  font-size: 14px;
}
.side > .button {
  flex: none;
  justify-content: start;
  gap: 10px;
  text-align: left;
}
h3 {
  margin-top: 20px;
}
.recent {
  margin: 0 -8px;
}
.file {
  display: grid;
  padding: 4px 0;
}
.samples {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(3, minmax(0, 400px));
  place-content: safe center;
  gap: 14px 20px;
  padding: 16px 36px 24px;
  background: var(--sunken);
}
.samples > .import {
  justify-self: end;
}
.samples h2 {
  grid-column: 1 / -2;
  align-self: center;
}
</style>

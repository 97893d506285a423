<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { SAMPLES } from '@shared/catalogue/samples';
import { lobbyText } from '@shared/locale/play';
import { useView } from '@renderer/document/view';
import { useFiles } from '@renderer/files/store';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';

/** Opens a scenario for a game, without a look at its secrets on the way. */
const [files, view] = [useFiles(), useView()];
</script>

<template>
  <section class="stack">
    <div class="row">
      <h3 class="grow">{{ t(lobbyText.chooseScenario) }}</h3>
      <UiButton :icon="FolderOpen" :label="lobbyText.openScenario" @click="view.openToPlay(files.open)" />
    </div>
    <div>
      <button
        v-for="file in files.recent.slice(0, 3)"
        :key="file.id"
        type="button"
        class="list-row"
        :title="file.folder"
        @click="view.openToPlay(() => files.openRecent(file.id))"
      >
        <span class="truncate">{{ file.name }}</span>
      </button>
      <button
        v-for="sample in SAMPLES"
        :key="sample.id"
        type="button"
        class="list-row"
        :data-play-sample="sample.id"
        @click="view.openToPlay(() => files.openUnsaved(sample.build(language)))"
      >
        <span class="grow truncate">{{ t(sample.title) }}</span>
        <span class="muted">{{ t(lobbyText.sample) }}</span>
      </button>
    </div>
  </section>
</template>

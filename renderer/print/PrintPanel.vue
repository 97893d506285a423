<script setup lang="ts">
import { FileDown, FileX, ImageDown, Printer } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { SaveFormat } from '@shared/bridge/print';
import { commonText } from '@shared/locale/controls';
import { languageText } from '@shared/locale/frame';
import { printJobText, printText } from '@shared/locale/print';
import { pageText } from '@shared/locale/sheets/page';
import { PAPERS } from '@shared/sheets/page/paper';
import { isHandedOut } from '@shared/sheets/page/request';
import { t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { usePrintChoices } from './choices';
import PagePreview from './PagePreview.vue';
import type { Subject } from './sheets.worker';
import { usePrintJob } from './usePrintJob';
import { usePreview } from './usePreview';

/** The settings, the preview and the ways out, for any booklet. `kind` ends the file's suggested name. */
const props = defineProps<{ subject: Subject; kind: string }>();

const choices = usePrintChoices();
const { preview, problem, busy } = usePreview(() => props.subject);
const job = usePrintJob();
const { progress } = job;
const ready = computed(() => (busy.value || progress.value ? null : preview.value));
const papers = PAPERS.map((value) => ({ value, label: value }));

const sheet = computed(() => ('sheet' in props.subject.request ? props.subject.request.sheet : undefined));
const isPhone = computed(() => sheet.value === 'phone');

const print = (): unknown => !isPhone.value && ready.value && job.print(ready.value);
const save = (format: SaveFormat): unknown =>
  ready.value && job.save(ready.value, `${ready.value.contents.title.slice(0, 32).trim()} – ${props.kind}`, format);
watch(() => choices.printCommands, print);
</script>

<template>
  <div class="desk">
    <aside class="settings" :aria-label="t(printText.settings)">
      <div class="scroll grow" :inert="!!progress">
        <slot />
        <PanelSection>
          <SegmentedControl v-if="!isPhone" v-model="choices.paper" :label="printText.paper" :options="papers" />
          <SegmentedControl
            :model-value="choices.edition.language"
            :label="printText.language"
            :options="optionsFrom(languageText)"
            @update:model-value="choices.language = $event"
          />
        </PanelSection>
      </div>
      <div v-if="progress" class="outcome stack">
        <p role="status">{{ t(printJobText[progress.stage], { done: progress.done, total: progress.total }) }}</p>
        <div class="row">
          <progress v-if="progress.stage === 'composing'" class="grow" :aria-label="t(printText.printing)" />
          <progress
            v-else
            class="grow"
            :aria-label="t(printText.printing)"
            :value="progress.done"
            :max="progress.total"
          />
          <UiButton :label="commonText.cancel" @click="job.cancel()" />
        </div>
      </div>
      <div v-else class="outcome stack">
        <p role="status" data-testid="page-count">
          <span v-if="busy" class="muted">{{ t(printText.laying) }}</span>
          <template v-else-if="preview">
            <b>{{ t(pageText.pages, { n: preview.contents.captions.length }) }}</b>
            <span v-if="!isPhone" class="muted"> · {{ preview.contents.paper }}</span>
          </template>
        </p>
        <UiButton
          v-if="sheet && isHandedOut(sheet)"
          :variant="isPhone ? 'primary' : undefined"
          :icon="ImageDown"
          :label="isPhone ? printText.savePictures : printText.savePoster"
          :disabled="!ready"
          @click="save('png')"
        />
        <div class="row">
          <UiButton
            v-if="!isPhone"
            class="grow"
            variant="primary"
            :icon="Printer"
            :label="printText.print"
            :disabled="!ready"
            @click="print"
          />
          <UiButton
            :class="{ grow: isPhone }"
            :icon="FileDown"
            :label="printText.savePdf"
            :disabled="!ready"
            @click="save('pdf')"
          />
        </div>
      </div>
    </aside>
    <PagePreview v-if="preview" :preview :class="{ stale: busy }" :aria-busy="busy" />
    <EmptyNote v-else class="middle" :icon="problem ? FileX : undefined" :text="problem ?? printText.laying" />
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 316px minmax(0, 1fr);
  min-height: 0;
  background: var(--backdrop);
}
.settings {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.outcome {
  padding: 12px;
  border-top: 1px solid var(--line);
}
.outcome > p {
  min-height: 1lh;
}
progress {
  accent-color: var(--accent);
}
.stale {
  opacity: 0.55;
  transition: opacity 0.2s 0.3s;
}
.middle {
  place-self: center;
  max-width: 420px;
}
</style>

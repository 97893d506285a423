<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { say } from '@shared/locale/phrase';
import { basisMeaningText, referenceText } from '@shared/locale/reference/chapters';
import { searchReference } from '@shared/rules/reference/chapters';
import { tableFor } from '@shared/rules/reference/tables';
import type { RuleId } from '@shared/table/ruleIds';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';
import { language, t } from '../i18n';
import EmptyNote from '../kit/EmptyNote.vue';
import TextField from '../kit/TextField.vue';
import UiDialog from '../kit/UiDialog.vue';
import BasisBadge from './BasisBadge.vue';
import TextTableView from './TextTableView.vue';

const props = defineProps<{ rule?: RuleId }>();

const query = shallowRef('');
const chapters = computed(() => searchReference(query.value, language.value));
const pages = useTemplateRef('pages');

function goTo(id: string, block: 'start' | 'center' = 'start'): void {
  pages.value?.querySelector(`[data-place="${id}"]`)?.scrollIntoView({ block });
}

watch(pages, () => props.rule && goTo(props.rule, 'center'), { flush: 'post' });
watch(query, () => pages.value?.scrollTo(0, 0));
</script>

<template>
  <UiDialog :title="referenceText.title" :width="920" :height="680" flush>
    <div class="reference">
      <div class="side stack">
        <div data-autofocus>
          <TextField
            v-model="query"
            live
            hide-label
            :label="referenceText.search"
            :placeholder="referenceText.search"
          />
        </div>
        <nav class="scroll" :aria-label="t(referenceText.contents)">
          <button v-for="{ id, title, entries } in chapters" :key="id" type="button" class="list-row" @click="goTo(id)">
            <span class="grow">{{ t(title) }}</span>
            <span v-if="query" class="badge">{{ entries.length }}</span>
          </button>
        </nav>
      </div>
      <div ref="pages" class="pages scroll" tabindex="0" role="region" :aria-label="t(referenceText.title)">
        <div v-if="!query" class="stack intro">
          <p>{{ t(referenceText.intro) }}</p>
          <p v-for="(meaning, basis) in basisMeaningText" :key="basis" class="row">
            <BasisBadge :basis /><span class="muted">{{ t(meaning) }}</span>
          </p>
        </div>
        <EmptyNote v-if="!chapters.length" :icon="SearchX" :text="say(referenceText.nothing, { query })" />
        <section v-for="chapter in chapters" :key="chapter.id" :data-place="chapter.id">
          <h3>{{ t(chapter.title) }}</h3>
          <article
            v-for="entry in chapter.entries"
            :key="entry.id"
            class="stack"
            :data-place="entry.id"
            :aria-current="entry.id === rule"
          >
            <div class="row wrap">
              <h4>{{ t(entry.title) }}</h4>
              <template v-if="entry.basis">
                <BasisBadge :basis="entry.basis" />
                <code class="small muted">{{ entry.id }}</code>
              </template>
            </div>
            <p>{{ t(entry.text) }}</p>
            <p v-if="entry.ours" class="ours">
              <strong>{{ t(referenceText.ours) }}</strong> {{ t(entry.ours) }}
            </p>
            <TextTableView v-if="tableFor(entry.id, DEFAULT_OPTIONS)" :rows="tableFor(entry.id, DEFAULT_OPTIONS)!" />
          </article>
        </section>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.reference {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 230px minmax(0, 1fr);
  min-height: 0;
  border-top: 1px solid var(--line);
}
.side {
  padding: 12px;
  border-right: 1px solid var(--line);
}
.pages {
  padding: 8px 16px 24px;
  background: var(--raised);
  font-size: 14px;
  line-height: 1.5;
  outline-offset: -2px;
}
.pages :is(p, code) {
  user-select: text;
}
.intro,
article {
  gap: 5px;
  padding: 10px 12px;
  border-radius: var(--radius-large);
}
article[aria-current='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}
h3 {
  margin: 0 12px 2px;
  padding: 18px 0 4px;
  border-bottom: 1px solid var(--line);
  font-size: 18px;
}
h4 {
  margin: 0;
  font-size: inherit;
}
code {
  margin-left: auto;
}
.ours {
  padding-left: 10px;
  border-left: 3px solid var(--accent);
}
</style>

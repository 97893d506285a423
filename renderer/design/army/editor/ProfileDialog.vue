<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import { inOwnGame, withKind } from '@shared/box/profiles';
import type { Point } from '@shared/geometry/vector';
import { armyText, cardText, profileEditorText as text } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { unitKindText } from '@shared/locale/terms';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Card } from '@shared/scenario/cardNotation';
import type { Profile, UnitKind } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom, type Option } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import UiTabs from '@renderer/ui/kit/UiTabs.vue';
import { askToSave, isAllTaken } from './draft';
import FigureFields from './FigureFields.vue';
import SideView from './SideView.vue';
import StatFields from './StatFields.vue';
import TopView from './TopView.vue';
import WeaponFields from './WeaponFields.vue';

/** Edits a copy of a profile. `save` says whether it was taken; if not, the dialog stays open with the work. */
const props = defineProps<{ profile: Profile; save: (profile: Profile) => boolean }>();
const emit = defineEmits<{ close: [] }>();

const draft = shallowRef(props.profile);
const tab = shallowRef<'figure' | 'stats' | 'weapons'>('figure');
const tabs = computed((): Option<typeof tab.value>[] =>
  draft.value.card
    ? [
        { value: 'figure', label: text.figure },
        { value: 'stats', label: cardText.card },
      ]
    : optionsFrom<typeof tab.value>(text, ['figure', 'stats', 'weapons']),
);
const editor = useTemplateRef('editor');
const active = shallowRef<number | null>(null);

function patch(fields: Patch<Profile>): void {
  draft.value = patched(draft.value, fields);
}

/** Looking through the kinds must not cost a card that was typed for one of them. */
const cards = new Map<UnitKind, Card>();

function setKind(kind: UnitKind): void {
  if (draft.value.card) cards.set(draft.value.kind, draft.value.card);
  const next = withKind(draft.value, kind);
  draft.value = next.card === draft.value.card ? next : patched(next, { card: cards.get(kind) ?? next.card });
  if (draft.value.card && tab.value === 'weapons') tab.value = 'stats';
}

const reshape = (outline: Point[]): void =>
  patch({ parts: draft.value.parts!.map((part, index) => (index === active.value ? { ...part, outline } : part)) });

function finish(): void {
  if (isAllTaken(editor.value) && props.save(inOwnGame(draft.value, props.profile))) emit('close');
}

async function dismiss(): Promise<void> {
  if (draft.value === props.profile) return emit('close');
  const answer = await askToSave(text.discardTitle);
  if (answer === 'save') finish();
  if (answer === 'discard') emit('close');
}
</script>

<template>
  <UiDialog :title="armyText.list" :width="920" :height="650" @close="dismiss">
    <div ref="editor" class="editor">
      <div class="stack">
        <TopView :profile="draft" :active @outline="reshape" />
        <SideView :profile="draft" :active />
        <p class="muted small">{{ t(active === null ? text.gridNote : text.dragHint) }}</p>
      </div>
      <div class="stack fields">
        <div class="heading">
          <TextField
            data-autofocus
            :label="commonText.name"
            :model-value="draft.name"
            :placeholder="draft.id"
            @update:model-value="patch({ name: $event || undefined })"
          />
          <SelectField
            :label="text.kind"
            :options="optionsFrom(unitKindText)"
            :model-value="draft.kind"
            @update:model-value="setKind"
          />
          <NumberField
            optional
            :min="0"
            :max="1000000"
            :label="text.points"
            :model-value="draft.points"
            @update:model-value="patch({ points: $event })"
            @clear="patch({ points: undefined })"
          />
        </div>
        <UiTabs
          :model-value="tab"
          class="grow"
          :label="armyText.list"
          :options="tabs"
          @update:model-value="isAllTaken(editor) && (tab = $event)"
        >
          <FigureFields v-if="tab === 'figure'" v-model="draft" v-model:active="active" class="page" />
          <StatFields v-else-if="tab === 'stats'" v-model="draft" class="page" />
          <WeaponFields v-else v-model="draft" class="page" />
        </UiTabs>
      </div>
    </div>
    <template #footer>
      <SwitchField
        :label="text.estimate"
        :title="t(text.estimateHint)"
        :model-value="draft.estimate"
        @update:model-value="patch({ estimate: $event || undefined })"
      />
      <span class="grow" />
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton variant="primary" :label="text.save" @click="finish" />
    </template>
  </UiDialog>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
  gap: 16px;
  min-height: 0;
}
.fields {
  min-height: 0;
}
.heading {
  display: grid;
  grid-template-columns: 1fr 180px 90px;
  gap: 8px;
}
.page {
  padding: 10px 2px;
}
</style>

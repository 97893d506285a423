<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { unusedId } from '@shared/box/contents';
import { inOwnGame, withKind } from '@shared/box/profiles';
import { stockProfiles } from '@shared/catalogue/profiles';
import { armyText, profileEditorText as text } from '@shared/locale/army';
import { boxText } from '@shared/locale/box';
import { commonText } from '@shared/locale/controls';
import { say, type Phrase } from '@shared/locale/phrase';
import { unitKindText } from '@shared/locale/terms';
import { nameOf } from '@shared/scenario/accessors';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Profile, UnitKind } from '@shared/scenario/types';
import { openDialog } from '@renderer/ui/dialogs';
import { language, t, type Text } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { askToSave, isAllTaken } from './draft';
import { statsOf } from './stats';

/** Edits copies of many profiles, a row each. `save` says whether the new and changed ones were taken. */
const props = defineProps<{ profiles: readonly Profile[]; save: (profiles: Profile[]) => boolean }>();
const emit = defineEmits<{ close: [] }>();

const stock = stockProfiles(language.value);
const rows = shallowRef(props.profiles);
const sheet = useTemplateRef('sheet');

const stockOf = (kind: UnitKind): Profile => stock.find((profile) => profile.kind === kind)!;
const isNew = (index: number): boolean => index >= props.profiles.length;

/** The row at the end, which becomes a list once it has a name. It starts as the stock one of the kind above it. */
const blank = computed(() => {
  const model = stockOf(rows.value.at(-1)?.kind ?? 'warrior');
  return patched(model, { id: unusedId('list', rows.value), name: undefined, points: undefined });
});
const lines = computed(() =>
  [...rows.value, blank.value].map((profile) => ({
    profile,
    stats: new Map(statsOf(profile).map((stat) => [stat.key, stat])),
  })),
);
const columns = computed(() => {
  const all = lines.value.flatMap(({ stats }) => [...stats]);
  return new Map(all.sort(([a], [b]) => Number(a === 'health') - Number(b === 'health')));
});
const labelOf = (field: Text, index: number): Phrase =>
  say(boxText.fieldOf, { field, name: lines.value[index]!.profile.name ?? say(text.row, { n: index + 1 }) });

function put(index: number, profile: Profile): void {
  rows.value = rows.value.toSpliced(index, 1, profile);
}

const patch = (index: number, fields: Patch<Profile>): void => put(index, patched(lines.value[index]!.profile, fields));

/** A new row takes the whole stock figure of its kind; a list in use keeps its own. */
function setKind(index: number, kind: UnitKind): void {
  const { profile } = lines.value[index]!;
  const { id, name, points } = profile;
  put(index, isNew(index) ? patched(stockOf(kind), { id, name, points }) : withKind(profile, kind));
}

function openEditor(index: number): Promise<unknown> {
  const save = (profile: Profile): boolean => {
    put(index, profile);
    return true;
  };
  return openDialog(() => import('./ProfileDialog.vue'), { profile: rows.value[index], save });
}

/** Enter goes down a column of lists that exist, and from the last of them to the name of the next. */
function moveDown(event: KeyboardEvent): void {
  const cell = event.target instanceof HTMLInputElement && !event.defaultPrevented && event.target.closest('td');
  const below = cell && (cell.parentElement!.nextElementSibling as HTMLTableRowElement | null);
  if (!below) return;
  const next = below.nextElementSibling && below.cells[cell.cellIndex]!.querySelector('input');
  (next ?? below.querySelector('input')!).focus();
}

const edited = computed(() =>
  rows.value.flatMap((profile, index) => {
    const original = props.profiles[index];
    return profile === original ? [] : inOwnGame(profile, original ?? profile);
  }),
);

function finish(): void {
  if (isAllTaken(sheet.value) && props.save(edited.value)) emit('close');
}

async function dismiss(): Promise<void> {
  const answer = edited.value.length > 0 ? await askToSave(text.discardAllTitle) : 'discard';
  if (answer === 'save') finish();
  if (answer === 'discard') emit('close');
}
</script>

<template>
  <UiDialog :title="armyText.lists" :width="1180" :height="620" @close="dismiss">
    <p class="muted small">{{ t(text.tableHint) }}</p>
    <table ref="sheet" class="data-table" @keydown.enter="moveDown">
      <thead>
        <tr>
          <th class="name">{{ t(commonText.name) }}</th>
          <th class="stat">{{ t(text.points) }}</th>
          <th class="kind">{{ t(text.kind) }}</th>
          <th v-for="[key, { short, label }] in columns" :key class="stat" :title="t(label)">{{ t(short) }}</th>
          <td class="commands" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ profile, stats }, index) in lines" :key="profile.id" :class="{ blank: index === rows.length }">
          <td>
            <TextField
              hide-label
              live
              :data-autofocus="index === rows.length || undefined"
              :label="say(boxText.fieldOf, { field: commonText.name, name: say(text.row, { n: index + 1 }) })"
              :placeholder="index === rows.length ? text.newRow : profile.id"
              :model-value="profile.name"
              @update:model-value="patch(index, { name: $event || undefined })"
            />
          </td>
          <td>
            <NumberField
              hide-label
              optional
              :min="0"
              :max="1000000"
              :label="labelOf(text.points, index)"
              :model-value="profile.points"
              @update:model-value="patch(index, { points: $event })"
              @clear="patch(index, { points: undefined })"
            />
          </td>
          <td>
            <SelectField
              hide-label
              :label="labelOf(text.kind, index)"
              :options="optionsFrom(unitKindText)"
              :model-value="profile.kind"
              @update:model-value="setKind(index, $event)"
            />
          </td>
          <td v-for="key in columns.keys()" :key>
            <NumberField
              v-if="stats.has(key)"
              v-bind="stats.get(key)!.field"
              hide-label
              :label="labelOf(stats.get(key)!.label, index)"
              :model-value="stats.get(key)!.value"
              @update:model-value="patch(index, stats.get(key)!.set($event))"
              @clear="patch(index, stats.get(key)!.set())"
            />
          </td>
          <td>
            <div v-if="index < rows.length" class="row">
              <UiButton
                icon-only
                :icon="Pencil"
                :label="say(text.openEditor, { name: nameOf(profile) })"
                @click="openEditor(index)"
              />
              <UiButton
                v-if="isNew(index)"
                icon-only
                :icon="Trash2"
                :label="say(text.removeNamed, { name: nameOf(profile) })"
                @click="rows = rows.toSpliced(index, 1)"
              />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
    <template #footer>
      <UiButton :label="commonText.cancel" @click="$emit('close')" />
      <UiButton variant="primary" :label="text.save" @click="finish" />
    </template>
  </UiDialog>
</template>

<style scoped>
.data-table :is(th, td) {
  padding: 2px;
  border: 0;
}
thead > tr {
  position: sticky;
  top: -4px;
  z-index: 3;
  background: var(--surface);
}
.name {
  min-width: 170px;
}
.kind {
  width: 160px;
  min-width: 120px;
}
.stat {
  width: 76px;
  min-width: 58px;
}
.commands {
  width: 64px;
}
.blank :deep(.input) {
  border-style: dashed;
  color: var(--muted);
}
</style>

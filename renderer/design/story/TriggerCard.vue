<script setup lang="ts">
import { ArrowDown, ArrowUp, EyeOff, PenLine, Plus, Trash2 } from '@lucide/vue';
import { computed, shallowRef, watch, watchEffect } from 'vue';
import { LIMITS } from '@shared/formats/limits';
import { commonText } from '@shared/locale/controls';
import { conditionText, effectText, missionText as text } from '@shared/locale/missionEditor';
import { momentText } from '@shared/locale/missionSentences';
import { say, type Wording } from '@shared/locale/phrase';
import { storyText } from '@shared/locale/story';
import { nameOf } from '@shared/scenario/accessors';
import { putEntry, removeEntry, updateEntry, updateScenario, type Patch } from '@shared/scenario/edits';
import { playingSides } from '@shared/scenario/mission';
import type { Trigger } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu, { type MenuItem } from '@renderer/ui/kit/UiMenu.vue';
import { newClause, rollsDie, withClause } from './clauses';
import MissionCard from './MissionCard.vue';
import PartFields from './PartFields.vue';
import { keyOf, momentOf, triggerSentence, type Clause, type Part } from './sentence';
import SentenceText from './SentenceText.vue';
import { changing, openCard } from './state';

const props = defineProps<{ trigger: Trigger; index: number }>();
const document = useDocument();

const DETAILS = 'details';

const sentence = computed(() => triggerSentence(document.settled, props.trigger));
const parts = computed(() => sentence.value.filter((piece): piece is Part => typeof piece !== 'string'));
const openKey = shallowRef<string>();
const part = computed(() => parts.value.find((one) => keyOf(one) === openKey.value));
const side = computed(() => props.trigger.then.find((effect) => 'side' in effect)?.side);
const isNumbered = computed(() => document.settled.triggers.length > 1);

const moments = computed(() =>
  optionsFrom(momentText).map((option) => ({
    ...option,
    disabled: rollsDie(props.trigger) && (option.value === 'now' || option.value === 'umpire'),
  })),
);
const knowers = computed(() => [
  { value: undefined, label: text.everyone },
  ...playingSides(document.settled).map((player) => ({
    value: player.id,
    label: say(text.onlySide, { name: nameOf(player) }),
  })),
]);

function open(key: string | undefined): void {
  openKey.value = key;
  if (key) openCard.value = props.trigger.id;
}
watch(openCard, (id) => id === props.trigger.id || open(undefined));
watchEffect((onCleanup) => {
  const ids = part.value?.lit;
  if (!ids) return;
  changing.value = ids;
  // Another card may have taken over by then.
  onCleanup(() => void (changing.value === ids && (changing.value = [])));
});

const change = (patch: Patch<Trigger>): unknown =>
  document.edit((scenario) => updateEntry(scenario, 'triggers', props.trigger.id, patch));
const setMoment = (moment: keyof typeof momentText): unknown =>
  change(
    moment === 'everyTurn'
      ? { when: 'turnEnd', repeat: true }
      : { when: moment === 'now' ? undefined : moment, repeat: undefined },
  );
const remove = (): unknown => document.edit((scenario) => removeEntry(scenario, 'triggers', props.trigger.id));
const shift = (by: number): unknown =>
  document.edit((scenario) =>
    updateScenario(scenario, {
      triggers: scenario.triggers.toSpliced(props.index, 1).toSpliced(props.index + by, 0, props.trigger),
    }),
  );

function add(list: 'if' | 'then', kind: Clause['kind']): void {
  const index = props.trigger[list].length;
  const trigger = withClause(props.trigger, list, index, newClause(document.scenario, props.trigger, kind));
  if (!document.edit((scenario) => putEntry(scenario, 'triggers', trigger))) return;
  const own = triggerSentence(document.scenario, trigger).filter(
    (one): one is Part => typeof one !== 'string' && one.clause?.list === list && one.clause.index === index,
  );
  open(keyOf(own.find(({ isBlank }) => isBlank) ?? own.find(({ role }) => role !== 'verb') ?? own[0]!));
}
const menuOf = (list: 'if' | 'then', kinds: Partial<Record<Clause['kind'], Wording>>): MenuItem[] =>
  Object.entries(kinds).map(([kind, label]) => ({
    label,
    enabled: () => props.trigger[list].length < LIMITS.clauses,
    run: () => add(list, kind as Clause['kind']),
  }));
const [conditions, effects] = [menuOf('if', conditionText), menuOf('then', effectText)];
</script>

<template>
  <MissionCard
    :id="trigger.id"
    :side
    :label="say(text.rule, { n: index + 1 })"
    :unfold="say(text.unfold, { n: index + 1 })"
  >
    <div v-if="trigger.name || trigger.secret" class="row">
      <strong class="truncate">{{ trigger.name }}</strong>
      <span v-if="trigger.secret" class="badge"><EyeOff :size="12" />{{ t(text.secret) }}</span>
    </div>
    <div class="numbered">
      <span v-if="isNumbered" class="small muted" aria-hidden="true">{{ index + 1 }}</span>
      <SentenceText class="grow" :sentence :model-value="openKey" @update:model-value="open" />
    </div>
    <p v-if="trigger.text && openKey !== DETAILS" class="small muted words">{{ trigger.text }}</p>
    <template #fields>
      <PartFields
        v-if="part?.clause"
        :key="openKey"
        v-bind="part.clause"
        :trigger
        :part="part.role"
        @removed="open(undefined)"
      />
      <SelectField
        v-else-if="part"
        :label="text.when"
        :options="moments"
        :model-value="momentOf(trigger)"
        @update:model-value="setMoment"
      />
      <template v-else-if="openKey === DETAILS">
        <div class="columns">
          <TextField
            :label="commonText.name"
            :model-value="trigger.name"
            @update:model-value="change({ name: $event.trim() || undefined })"
          />
          <SelectField
            :label="text.knownTo"
            :options="knowers"
            :model-value="trigger.secret"
            @update:model-value="change({ secret: $event })"
          />
        </div>
        <TextField
          :rows="2"
          :label="storyText.wording"
          :hint="text.ownWordsHint"
          :model-value="trigger.text"
          @update:model-value="change({ text: $event || undefined })"
        />
      </template>
      <div class="row tools">
        <UiMenu :items="conditions"
          ><UiButton size="small" variant="ghost" :icon="Plus" :label="text.addCondition"
        /></UiMenu>
        <UiMenu :items="effects"><UiButton size="small" variant="ghost" :icon="Plus" :label="text.addEffect" /></UiMenu>
        <span class="grow" />
        <UiButton
          icon-only
          size="small"
          :icon="PenLine"
          :label="text.details"
          :pressed="openKey === DETAILS"
          @click="open(openKey === DETAILS ? undefined : DETAILS)"
        />
        <UiButton
          icon-only
          size="small"
          :icon="ArrowUp"
          :label="text.earlier"
          :disabled="index === 0"
          @click="shift(-1)"
        />
        <UiButton
          icon-only
          size="small"
          :icon="ArrowDown"
          :label="text.later"
          :disabled="index === document.settled.triggers.length - 1"
          @click="shift(1)"
        />
        <UiButton icon-only size="small" :icon="Trash2" :label="text.removeRule" @click="remove" />
      </div>
    </template>
  </MissionCard>
</template>

<style scoped>
.numbered {
  display: flex;
  align-items: baseline;
  gap: 7px;
}
.words {
  margin-top: 2px;
  overflow-wrap: anywhere;
}
.tools {
  gap: 2px;
  margin: -2px -4px -4px;
}
</style>

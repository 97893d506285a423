<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { computed, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue';
import { TEMPLATES, withTemplate, withThings } from '@shared/catalogue/missionTemplates';
import type { Picked, Template, TemplateId } from '@shared/catalogue/missionTemplates';
import { containsPoint } from '@shared/geometry/polygon';
import { commonText } from '@shared/locale/controls';
import { missionText as text, templateText } from '@shared/locale/missionEditor';
import { findIn, LISTS } from '@shared/scenario/lists';
import { playingSides } from '@shared/scenario/mission';
import { useDocument } from '@renderer/document/document';
import { language, t } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { namedOptions } from '../fields';
import { withPlayers } from './players';
import { usePicking, type Request } from './picking';

/** Asks the map for what a template needs. Nothing is changed until the last answer, so it is one step to undo. */
const props = defineProps<{ id: TemplateId }>();
const emit = defineEmits<{ close: [] }>();
const [document, picking] = [useDocument(), usePicking()];

const template: Template = TEMPLATES[props.id];
const players = computed(() => playingSides(withPlayers(document.settled)));
const side = shallowRef(template.role && props.id !== 'destroy' ? players.value[0]!.id : undefined);
const sides = computed(() => [
  ...namedOptions(players.value),
  ...(template.either ? [{ value: undefined, label: text.either }] : []),
]);

const answers = shallowRef<Picked[][]>([[]]);
/** Undo may have taken away something that was picked. */
const picks = computed(() =>
  answers.value.map((step) =>
    step.filter(({ id, carrier = id }) => !carrier || findIn(document.settled, LISTS, carrier)),
  ),
);
const current = computed(() => answers.value.length - 1);
const step = computed(() => template.steps[current.value]!);
const isLast = computed(() => current.value === template.steps.length - 1);
const shown = computed(() => {
  const [draft, ids] = withThings(document.settled, template, picks.value, [], language.value);
  return { draft, ids: ids.flat() };
});

function goOn(): void {
  const lacking = picks.value.findIndex((own, index) => own.length === 0 && !template.steps[index]!.optional);
  if (lacking >= 0) answers.value = picks.value.slice(0, lacking + 1);
  else if (!isLast.value) answers.value = [...picks.value, []];
  else if (
    document.edit((scenario) => withTemplate(withPlayers(scenario), template, picks.value, side.value, language.value))
  )
    picking.stop();
}

/** A second click on something takes it out again. */
function take(more: Picked[]): void {
  const had = picks.value[current.value]!;
  const isAgain = (old: Picked): boolean =>
    more.some(({ id, at }) => (id ? id === old.id : at && old.outline && containsPoint(old.outline, at)));
  answers.value = picks.value.with(
    current.value,
    had.some(isAgain) ? had.filter((old) => !isAgain(old)) : [...had, ...more],
  );
  if (!step.value.many) goOn();
}

const request = computed((): Request => ({ step: step.value, take, shown: () => shown.value }));
watch(request, picking.ask, { immediate: true });
watch(
  () => picking.request,
  (asked) => asked?.take === take || emit('close'),
);
onBeforeUnmount(() => picking.request?.take === take && picking.stop());

// The buttons come with a later step, and must not be out of sight.
const root = useTemplateRef('root');
watch([answers, root], () => root.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <div ref="root" class="card stack steps" role="group" :aria-label="t(templateText[id])">
    <div class="row">
      <strong class="grow">{{ t(templateText[id]) }}</strong>
      <UiButton icon-only size="small" :icon="X" :label="commonText.cancel" @click="picking.stop" />
    </div>
    <component
      :is="players.length > 2 ? SelectField : SegmentedControl"
      v-if="template.role"
      v-model="side"
      :label="template.role"
      :options="sides"
    />
    <ol class="stack">
      <li
        v-for="({ asks, many }, index) in template.steps"
        :key="index"
        :class="{ muted: index !== current }"
        :aria-current="index === current ? 'step' : undefined"
      >
        <span class="ordinal"
          ><Check v-if="index < current" :size="13" /><template v-else>{{ index + 1 }}</template></span
        >
        <span class="grow">
          {{ t(asks) }}
          <span v-if="many && picks[index]?.length" class="badge info">{{
            t(text.picked, { n: picks[index].length })
          }}</span>
        </span>
      </li>
    </ol>
    <div v-if="current > 0 || step.many" class="row">
      <UiButton
        v-if="current > 0"
        variant="ghost"
        :label="text.back"
        @click="answers = [...answers.slice(0, -2), []]"
      />
      <span class="grow" />
      <UiButton
        v-if="step.many"
        variant="primary"
        :label="isLast ? text.done : text.next"
        :disabled="!step.optional && picks[current]!.length === 0"
        @click="goOn"
      />
    </div>
  </div>
</template>

<style scoped>
.steps {
  border-color: var(--accent);
}
ol {
  margin: 2px 0;
  padding: 0;
}
li {
  display: flex;
  gap: 8px;
}
.ordinal {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--sunken);
  font-size: var(--text-small);
  font-weight: 600;
}
[aria-current] .ordinal {
  background: var(--accent);
  color: var(--on-accent);
}
</style>

<script setup lang="ts">
import { onBeforeUnmount, type CSSProperties } from 'vue';
import { sideColour } from '@shared/drawing/palette';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { keyOf, type Part, type Sentence } from './sentence';
import { lit } from './state';

/** A sentence whose parts light up on the map. The model is the key of the one that is being changed. */
defineProps<{ sentence: Sentence }>();
const open = defineModel<string | undefined>();
const [document, settings] = [useDocument(), useSettings()];

const toggle = (part: Part): void => void (open.value = open.value === keyOf(part) ? undefined : keyOf(part));
const light = (part?: Part): void => void (lit.value = part?.lit ?? []);
const tint = ({ side }: Part): CSSProperties =>
  side ? { '--side': sideColour(document.settled, side, settings.palette) } : {};
onBeforeUnmount(light);
</script>

<template>
  <p class="sentence" data-testid="sentence">
    <template v-for="(piece, index) in sentence" :key="typeof piece === 'string' ? index : keyOf(piece)">
      <template v-if="typeof piece === 'string'">{{ piece }}</template>
      <!-- A real button could not run on from one line to the next. -->
      <span
        v-else
        role="button"
        tabindex="0"
        class="part"
        :class="{ blank: piece.isBlank, idle: piece.isIdle, plain: piece.role === 'verb' || piece.role === 'when' }"
        :style="tint(piece)"
        :aria-expanded="open === keyOf(piece)"
        @click="toggle(piece)"
        @keydown.enter.space.prevent.stop="toggle(piece)"
        @pointerenter="light(piece)"
        @pointerleave="light()"
        @focus="light(piece)"
        @blur="light()"
        >{{ piece.words }}</span
      >
    </template>
  </p>
</template>

<style scoped>
.sentence {
  line-height: 22px;
  overflow-wrap: anywhere;
}
.sentence::first-letter {
  text-transform: uppercase;
}
.part {
  --tint: var(--side, var(--muted));
  padding: 1px 2px;
  border-radius: 4px;
  background: color-mix(in srgb, var(--tint) 15%, transparent);
  box-decoration-break: clone;
  cursor: pointer;
}
.plain,
.idle {
  padding-inline: 0;
  background: none;
  text-decoration: underline dotted var(--line-strong) 1.5px;
  text-underline-offset: 4px;
}
.plain {
  font-weight: 600;
}
.idle {
  color: var(--muted);
}
.blank {
  outline: 1px dashed var(--warn);
  outline-offset: -1px;
  background: var(--warn-soft);
  color: var(--warn);
}
.part:hover {
  background: color-mix(in srgb, var(--tint) 28%, transparent);
}
.part:focus-visible {
  outline: 2px solid var(--accent);
}
.part[aria-expanded='true'] {
  background: var(--accent);
  color: var(--on-accent);
  text-decoration: none;
}
</style>

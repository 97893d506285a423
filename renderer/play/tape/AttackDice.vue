<script setup lang="ts">
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6, Dices, RotateCcw } from '@lucide/vue';
import { say } from '@shared/locale/phrase';
import { facesText } from '@shared/locale/tapeDisputes';
import type { RollName } from '@shared/rules/common/dice';
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';

/** The optional entry of one attack's dice, in the order that they are rolled. */
defineProps<{ wanted?: RollName; again: Text; compact?: boolean }>();
const dice = defineModel<readonly number[]>({ required: true });

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
const add = (face: number): void => void (dice.value = [...dice.value, face]);
const roll = (): void => add(1 + Math.floor(Math.random() * FACES.length));
</script>

<template>
  <div class="row wrap" :class="{ compact }">
    <strong v-if="dice.length && wanted" class="prompt">{{ t(facesText.next, { die: wanted }) }}</strong>
    <span v-else class="muted prompt">{{ t(facesText.title) }}</span>
    <template v-if="wanted">
      <UiButton
        v-for="(icon, index) in FACES"
        :key="index"
        class="face"
        variant="ghost"
        size="large"
        icon-only
        :icon
        :label="say(facesText.face, { n: index + 1 })"
        @click="add(index + 1)"
      />
      <UiButton size="large" :icon="Dices" :label="facesText.roll" :icon-only="compact" @click="roll" />
    </template>
    <UiButton v-else size="large" :icon="RotateCcw" :label="again" @click="dice = []" />
    <span class="grow" />
    <span
      v-for="(face, index) in dice"
      :key="index"
      class="row fallen"
      role="img"
      :aria-label="t(facesText.face, { n: face })"
    >
      <component :is="FACES[face - 1]" :size="38" aria-hidden="true" />
    </span>
  </div>
</template>

<style scoped>
/* A fixed width, so that the dice do not shift under the pointer between two clicks. */
.prompt {
  width: 210px;
}
.fallen {
  color: var(--accent);
}
.compact {
  gap: 2px;
}
.compact .prompt {
  width: 100%;
}
.face :deep(svg) {
  flex: none;
  width: 36px;
  height: 36px;
  stroke-width: 1.6;
}
</style>

<script setup lang="ts">
import { Car, ChessRook, Flag, LockOpen, Package, Shield, Swords, Target, UserPlus } from '@lucide/vue';
import type { Component } from 'vue';
import type { TemplateId } from '@shared/catalogue/missionTemplates';
import { templateText } from '@shared/locale/missionEditor';
import { t } from '@renderer/ui/i18n';

defineEmits<{ choose: [id: TemplateId] }>();

const ICONS: Record<TemplateId, Component> = {
  destroy: Swords,
  flag: Flag,
  points: Target,
  top: ChessRook,
  holdOut: Shield,
  prisoner: LockOpen,
  vehicle: Car,
  cargo: Package,
  reinforcements: UserPlus,
};
</script>

<template>
  <div class="gallery">
    <button
      v-for="(icon, id) in ICONS"
      :key="id"
      type="button"
      class="tile"
      :data-template="id"
      @click="$emit('choose', id)"
    >
      <component :is="icon" :size="22" :stroke-width="1.6" aria-hidden="true" />
      {{ t(templateText[id]) }}
    </button>
  </div>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
}
.tile {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 5px;
  padding: 10px 3px 7px;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--raised);
  font-size: 12px;
  line-height: 1.2;
  text-align: center;
}
.tile svg {
  color: var(--accent);
}
.tile:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>

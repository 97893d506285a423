<script setup lang="ts">
import { computed } from 'vue';
import { ownedCount, placedGroups } from '@shared/box/contents';
import { modelOf } from '@shared/catalogue/kit';
import { boxText as text } from '@shared/locale/box';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import PieceThumbnail from './PieceThumbnail.vue';
import { useBox } from './store';

const store = useBox();
const tools = useTools();
const document = useDocument();

const groups = computed(() => document.scenario.groups);
const tiles = computed(() => {
  const placed = placedGroups({ groups: groups.value });
  return store.pieces.map((piece) => {
    const used = placed.get(modelOf(piece.id))?.length ?? 0;
    const owned = ownedCount(store.box, piece.id);
    if (owned === undefined) return { piece, count: used || '', meaning: t(text.used, { used }), isShort: false };
    return { piece, count: `${used}/${owned}`, meaning: t(text.usedOfOwned, { used, owned }), isShort: used > owned };
  });
});

function choose(id: string): void {
  store.chosen = id;
  tools.pick('piece');
}
</script>

<template>
  <PanelSection :title="text.title">
    <template #actions>
      <ActionButton action="box.manage" variant="ghost" size="small" :label="text.manage" />
      <ActionButton action="box.keepSelection" size="small" icon-only />
    </template>
    <div class="tiles">
      <div v-for="{ piece, count, meaning, isShort } in tiles" :key="piece.id" class="cell">
        <button
          type="button"
          class="tile"
          :title="`${piece.name}\n${meaning}`"
          :aria-pressed="tools.active === 'piece' && store.chosen === piece.id"
          @click="choose(piece.id)"
        >
          <PieceThumbnail class="picture" :piece />
          <span class="name">{{ piece.name }}</span>
        </button>
        <span v-if="count" class="badge count" :class="{ bad: isShort }" aria-hidden="true"
          >{{ count }}{{ isShort ? ' !' : '' }}</span
        >
      </div>
    </div>
  </PanelSection>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
}
.cell {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.tile {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 3px 1px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}
.tile:hover {
  border-color: var(--accent);
}
.tile[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.picture {
  width: 100%;
  height: 44px;
}
.name {
  max-width: 100%;
  max-height: 2.3em;
  margin-block: auto;
  overflow: hidden;
  font-size: 11px;
  line-height: 1.15;
  text-align: center;
  overflow-wrap: anywhere;
}
.count {
  position: absolute;
  top: 2px;
  right: 2px;
  padding: 0 5px;
  pointer-events: none;
}
</style>

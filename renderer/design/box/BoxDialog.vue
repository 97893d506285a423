<script setup lang="ts">
import { RotateCcw, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { MOST_OWNED, ownedCount, setOwned, withEntry, withoutEntry } from '@shared/box/contents';
import { resizePiece, sizeOf, type PieceSize, type Piece } from '@shared/catalogue/piece';
import { nameOf } from '@shared/scenario/accessors';
import { isStockPiece } from '@shared/catalogue/kit';
import { armyText } from '@shared/locale/army';
import { boxText as text } from '@shared/locale/box';
import { commonText } from '@shared/locale/controls';
import { say, type Phrase, type Wording } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { toast } from '@renderer/ui/toasts';
import PieceThumbnail from './PieceThumbnail.vue';
import { useBox } from './store';

const store = useBox();

const SIDES = ['width', 'depth', 'height'] as const;
const ARMY = { profiles: armyText.lists, squads: armyText.squads };
const rows = computed(() =>
  store.pieces.map((piece) => ({ piece, size: sizeOf(piece), isMine: store.box.pieces.includes(piece) })),
);
const fieldOf = (field: Wording, { name }: Piece): Phrase => say(text.fieldOf, { field, name });

const put = (piece: Piece): Promise<boolean> =>
  store.change((box) => ({ ...box, pieces: withEntry(box.pieces, piece) }));
const resize = (piece: Piece, size: Partial<PieceSize>): Promise<boolean> =>
  put(resizePiece(piece, { ...sizeOf(piece), ...size }));
const count = ({ id }: Piece, owned?: number): Promise<boolean> => store.change((box) => setOwned(box, id, owned));

function rename(piece: Piece, name: string): void {
  const terrain = piece.terrain.map((member) => (member.name === piece.name ? { ...member, name } : member));
  if (name.trim()) void put({ ...piece, name, terrain });
}

async function remove(
  list: 'pieces' | 'profiles' | 'squads',
  { id, name = id }: { id: string; name?: string },
): Promise<void> {
  const before = store.box;
  await store.change((box) => {
    const rest = { ...box, [list]: withoutEntry<{ id: string }>(box[list], id) };
    return list === 'pieces' && !isStockPiece(id) ? setOwned(rest, id, undefined) : rest;
  });
  const entry = before[list].find((other) => other.id === id)!;
  const run = (): unknown =>
    store.change((box) => {
      const back = { ...box, [list]: withEntry<{ id: string }>(box[list], entry) };
      return list === 'pieces' ? setOwned(back, id, ownedCount(before, id)) : back;
    });
  toast(say(text.removed, { name }), { action: { label: text.putBack, run } });
}
</script>

<template>
  <UiDialog :title="text.title" :width="760" :height="640" done>
    <p class="notice small">{{ t(text.estimates) }}</p>
    <table class="data-table">
      <thead>
        <tr>
          <th colspan="2">{{ t(text.tool) }}</th>
          <th v-for="side in SIDES" :key="side" class="number">{{ t(text[side]) }}</th>
          <th class="number">{{ t(text.owned) }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ piece, size, isMine } in rows" :key="piece.id">
          <td class="picture"><PieceThumbnail :piece /></td>
          <td>
            <TextField
              v-if="!isStockPiece(piece.id)"
              hide-label
              :label="fieldOf(commonText.name, piece)"
              :model-value="piece.name"
              @update:model-value="rename(piece, $event)"
            />
            <template v-else
              >{{ piece.name }} <span v-if="!isMine" class="badge">{{ t(armyText.estimate) }}</span></template
            >
          </td>
          <td v-for="side in SIDES" :key="side">
            <NumberField
              v-if="size[side] > 0"
              hide-label
              unit="cm"
              :min="0.5"
              :max="1000"
              :label="fieldOf(text[side], piece)"
              :model-value="size[side]"
              @update:model-value="resize(piece, { [side]: $event })"
            />
          </td>
          <td>
            <NumberField
              hide-label
              optional
              integer
              placeholder="∞"
              :min="0"
              :max="MOST_OWNED"
              :label="fieldOf(text.owned, piece)"
              :model-value="ownedCount(store.box, piece.id)"
              @update:model-value="count(piece, $event)"
              @clear="count(piece)"
            />
          </td>
          <td class="command">
            <UiButton
              v-if="isMine"
              icon-only
              :icon="isStockPiece(piece.id) ? RotateCcw : Trash2"
              :label="say(isStockPiece(piece.id) ? text.reset : text.remove, { name: piece.name })"
              @click="remove('pieces', piece)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <template v-for="(heading, list) in ARMY" :key="list">
      <h3 v-if="store.box[list].length > 0">{{ t(heading) }}</h3>
      <div v-for="entry in store.box[list]" :key="entry.id" class="row">
        <span class="grow truncate">{{ nameOf(entry) }}</span>
        <UiButton
          icon-only
          :icon="Trash2"
          :label="say(text.remove, { name: nameOf(entry) })"
          @click="remove(list, entry)"
        />
      </div>
    </template>
    <template #footer>
      <ActionButton action="box.import" />
      <ActionButton action="box.export" />
      <span class="grow" />
    </template>
  </UiDialog>
</template>

<style scoped>
.picture {
  width: 64px;
}
.picture > * {
  width: 52px;
  height: 36px;
}
.number {
  width: 92px;
}
.command {
  width: 40px;
}
</style>

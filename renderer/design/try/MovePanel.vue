<script setup lang="ts">
import { tryMoveText, tryText } from '@shared/locale/try';
import { DIE_FACES } from '@shared/rules/common/dice';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { useTriedMove } from './moveStore';
import PathControls from './PathControls.vue';
import RouteResult from './RouteResult.vue';
import UnitSelect from '../UnitSelect.vue';

const WAYS = optionsFrom({ path: tryMoveText.path, route: tryMoveText.route });
const FACES = Array.from({ length: DIE_FACES }, (_, index) => index + 1);
const tried = useTriedMove();
</script>

<template>
  <div class="row">
    <UnitSelect
      class="grow"
      hide-label
      :label="tryText.unit"
      :model-value="tried.figure?.id"
      @update:model-value="tried.pick"
    />
    <SelectField
      v-if="tried.figure?.traits.moves === 'steps'"
      v-model="tried.die"
      hide-label
      :label="tryMoveText.die"
      :options="FACES.map((value) => ({ value, label: `${t(tryMoveText.die)} ${value}` }))"
    />
  </div>
  <SegmentedControl v-model="tried.way" hide-label :label="tryMoveText.way" :options="WAYS" />
  <template v-if="tried.figure">
    <component :is="tried.way === 'path' ? PathControls : RouteResult" :figure="tried.figure" />
    <RulingCard
      v-if="tried.dragonEnd && tried.landing && !tried.isRouting"
      data-verdict="landing"
      :ruling="tried.landing"
      :tone="tried.landing.legal ? 'info' : 'warn'"
      :heading="tried.dragonEnd.flight === 'ground' ? tryMoveText.nextTurn : tryMoveText.ifLanded"
    />
  </template>
</template>

import { reactive, watch } from 'vue';

export interface UnitOptions {
  /** The id of one of the scenario's profiles, or of a stock one. */
  profile: string;
  side?: string;
  /** Until the designer turns a figure, it faces the enemy's edge. */
  facing?: number;
}

export const unitOptions = reactive<UnitOptions>({ profile: 'dragon' });

watch(
  () => unitOptions.side,
  () => (unitOptions.facing = undefined),
);

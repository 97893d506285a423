import { reactive } from 'vue';

export interface UnitOptions {
  /** The id of one of the scenario's profiles, or of a stock one. */
  profile: string;
  side?: string;
  facing: number;
}

export const unitOptions = reactive<UnitOptions>({ profile: 'dragon', facing: 0 });

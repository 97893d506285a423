import { reactive } from 'vue';
import type { Area, Marking } from '@shared/scenario/types';
import type { OutlineForm } from '../outlineTool';

// What the options bars set. They are kept from one use of a tool to the next.

export interface Heights {
  bottom: number;
  top: number;
}
export interface WallOptions extends Heights {
  thickness: number;
}
export interface BlockOptions extends Heights {
  form: OutlineForm;
  /** Part of a fortress: a tower, not a rock. */
  ledge: boolean;
}
export interface BalconyOptions extends Heights {
  /** How far it stands out from a wall, unless the pointer pulls it out. */
  depth: number;
  parapet: boolean;
  parapetHeight: number;
}
export interface LadderOptions extends Heights {
  /** Its ends take the heights of the floors that they are on. */
  fromFloors: boolean;
}
export interface HillOptions {
  form: 'oval' | 'polygon';
  levels: number;
  levelHeight: number;
}
export interface AreaOptions {
  kind: Area['kind'];
  form: OutlineForm | 'path';
  /** Of one that is drawn along a path. */
  width: number;
}
export type MarkingOptions = Pick<Marking, 'kind' | 'side' | 'measure'>;

export const wallOptions = reactive<WallOptions>({ bottom: 0, top: 12, thickness: 2 });
export const blockOptions = reactive<BlockOptions>({ bottom: 0, top: 5, form: 'rectangle', ledge: false });
export const towerOptions = reactive<BlockOptions>({ bottom: 0, top: 20, form: 'round', ledge: true });
export const balconyOptions = reactive<BalconyOptions>({
  bottom: 7.5,
  top: 8,
  depth: 6,
  parapet: false,
  parapetHeight: 2,
});
export const ladderOptions = reactive<LadderOptions>({ bottom: 0, top: 8, fromFloors: true });
export const hillOptions = reactive<HillOptions>({ form: 'oval', levels: 3, levelHeight: 1 });
export const areaOptions = reactive<AreaOptions>({ kind: 'water', form: 'path', width: 8 });
export const markingOptions = reactive<MarkingOptions>({ kind: 'arrow', measure: 'cm' });

/** As a file holds them: a bottom of 0 is left out. */
export const heightFields = ({ bottom, top }: Heights): { bottom?: number; top: number } =>
  bottom ? { bottom, top } : { top };

import { RotateCcw, RotateCw } from '@lucide/vue';
import { moveText } from '@shared/locale/play';

export const TURNS = [
  { degrees: -15, label: moveText.left, icon: RotateCcw },
  { degrees: 15, label: moveText.right, icon: RotateCw },
] as const;

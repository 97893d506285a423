import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from '@lucide/vue';

export const DIE_ICONS = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

import { shallowRef } from 'vue';

/** Whether Play shows the disputes that need no positions, over the game or the lobby. */
export const byTape = shallowRef(false);

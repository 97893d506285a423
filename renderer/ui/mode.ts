import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export type Mode = 'start' | 'design' | 'play' | 'print';

/** The screen that is showing, which decides what actions apply. */
export const useMode = defineStore('mode', () => ({ mode: shallowRef<Mode>('start') }));

import { shallowRef } from 'vue';

/** Set to send the keyboard to the inspector's first field, even before the inspector has loaded. */
export const inspectorRequested = shallowRef(false);

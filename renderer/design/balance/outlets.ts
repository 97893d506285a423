import { shallowRef } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { Game } from '@shared/game/types';

// Where the Balance tab meets the rest of the app, which does not load the tab until it is opened.

/** What the open tab lays on the map. */
export const balanceShapes = shallowRef<readonly Shape[]>([]);

/** Stepping through a game belongs to Play, which Design does not know. */
export const gameViewer = { open: (_game: Game): Promise<void> => Promise.resolve() };

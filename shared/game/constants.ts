export const GAME_FORMAT = 'parapet-game';
export const GAME_VERSION = 2;
export const GAME_SUFFIX = '.parapet-game.json';

export const PLAYER_NAMES = ['random', 'direct', 'tactician'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const PHASES = ['move', 'shoot', 'melee'] as const;
/** What can be asked about a figure on the map. */
export const DISPUTES = ['takeoff', 'land', 'move', 'sight', 'shot', 'melee', 'fire', 'roar'] as const;

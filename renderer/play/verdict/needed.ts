import { DIE_FACES } from '@shared/rules/common/dice';

/** A number to roll as players write it: "4+", or a dash if no face will do. */
export const needed = (face: number | null): string =>
  face === null || face > DIE_FACES ? '–' : `${Math.max(1, face)}+`;

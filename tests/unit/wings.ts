import { pointsOf } from '@shared/catalogue/outlines';

/** The wings of the tests' dragon: they sweep 9 cm, from 4 cm up. */
export const wings = { outline: pointsOf(-9, 0, 0, -2, 9, 0, 0, 2), bottom: 4, top: 7.5 };

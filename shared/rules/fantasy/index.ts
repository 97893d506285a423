import type { RuleSet } from '../common/ruleSet';
import { robogear } from '../robogear';
import { moveByDie } from './move';

/** The book's pages on combat are lost, so its figures fight by Robogear's stats. */
export const fantasy: RuleSet = { ...robogear, move: moveByDie };

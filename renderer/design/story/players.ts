import { addItems } from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import { language } from '@renderer/ui/i18n';
import { sideChoices } from '../tools/unit/choices';

/** A mission needs two sides that play, even on an empty table. */
export const withPlayers = (scenario: Scenario): Scenario =>
  addItems(scenario, { sides: sideChoices(scenario, language.value).slice(scenario.sides.length) });

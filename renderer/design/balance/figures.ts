import { sideColour } from '@shared/drawing/palette';
import { playtestText } from '@shared/locale/playtest';
import type { Scenario } from '@shared/scenario/types';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';

export const percent = (share: number): string => t(playtestText.share, { share });

/** A draw, or what belongs to no side, is grey. */
export const colourOf = (scenario: Scenario, side?: string | null): string =>
  side ? sideColour(scenario, side, useSettings().palette) : 'var(--line-strong)';

import { sideColour } from '@shared/drawing/palette';
import { playtestText } from '@shared/locale/playtest';
import type { Scenario } from '@shared/scenario/types';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';

/** What happened at all must not read as never. */
export const percent = (share: number): string =>
  share > 0 && share < 0.005 ? `<${percent(0.01)}` : t(playtestText.share, { share });

/** A draw, or what belongs to no side, is grey. */
export const colourOf = (scenario: Scenario, side?: string | null): string =>
  side ? sideColour(scenario, side, useSettings().palette) : 'var(--line-strong)';

import type { Palette } from '@shared/drawing/palette';
import { line, text, type Shape } from '@shared/drawing/shapes';
import type { Segment } from '@shared/geometry/polygon';
import { sectionText } from '@shared/locale/design';
import { t } from '@renderer/ui/i18n';

/** The section's line on the map, dashed and dotted as on a drawing, with its lettered ends. */
export function lineShapes([from, to]: Segment, palette: Palette, opacity = 1): Shape[] {
  const letter = { size: 10, bold: true, fill: palette.halo, plate: palette.mutedInk };
  return [
    line([from, to], { stroke: palette.ink, dash: [9, 3, 2, 3], opacity }),
    text(from, t(sectionText.from), letter),
    text(to, t(sectionText.to), letter),
  ];
}

import { placePiece } from '@shared/box/place';
import { fitPiece, type Fit } from '@shared/box/snap';
import type { Piece } from '@shared/catalogue/piece';
import { dot, fade } from '@shared/drawing/shapes';
import { boxText } from '@shared/locale/box';
import { say } from '@shared/locale/phrase';
import type { Tool, ToolContext } from '@renderer/map/tool';
import { stampTool, type Hold } from '../stampTool';
import { pieceShapes } from './pieceShapes';

const SNAP_PIXELS = 24;

export function createPieceTool(context: ToolContext, chosen: () => Piece): Tool {
  const fit = ({ at, angle, pointer }: Hold): Fit =>
    fitPiece(context.world, chosen(), { at, angle }, pointer.alt ? 0 : SNAP_PIXELS * pointer.pixel);

  return stampTool(context, {
    hint: () => say(boxText.hint, { name: chosen().name }),
    preview(hold, { palette }) {
      const { terrain, joint } = fit(hold);
      const ghost = fade(pieceShapes(terrain, { palette, language: context.language }), 0.75);
      return joint
        ? [...ghost, dot(joint, 5, { form: 'diamond', fill: palette.accent, stroke: palette.table })]
        : ghost;
    },
    place(hold) {
      const { terrain } = fit(hold);
      context.edit((scenario) => placePiece(scenario, chosen(), terrain).scenario);
    },
  });
}

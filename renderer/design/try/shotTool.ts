import { drawMarks } from '@shared/drawing/marks';
import { circle, type Shape } from '@shared/drawing/shapes';
import { lerp } from '@shared/geometry/vector';
import { amountText } from '@shared/locale/terms';
import { translate } from '@shared/locale/translate';
import { tryShotText } from '@shared/locale/try';
import { canBeShot } from '@shared/rules/common/onMap';
import { useView } from '@renderer/document/view';
import { piecesAt } from '@renderer/map/hit';
import type { Pointer, Tool, ToolContext, ViewContext } from '@renderer/map/tool';
import { ring, selectedUnits, tag, unitAt } from './pointing';
import { useTriedShot } from './shotStore';

export function createShotTool(context: ToolContext): Tool {
  const tried = useTriedShot();
  tried.aim(...selectedUnits(context).slice(0, 2));
  context.select([]);
  useView().panel = 'try';

  function shapes({ palette, pixel }: ViewContext): Shape[] {
    const { shooter, target, rulings } = tried;
    const hovered = context.world.figures.get(tried.hoveredId ?? '');
    const drawn = [shooter, tried.isAtPiece ? undefined : target, hovered].flatMap((figure) =>
      figure ? [ring(figure, palette.accent, pixel)] : [],
    );
    const range = tried.choices.answer[0]?.range;
    if (shooter && range)
      drawn.push(circle(shooter.at, shooter.profile.baseRadius + range, { stroke: palette.accent, dash: [2, 5] }));
    if (!shooter || !target || !rulings) return drawn;

    const fired = rulings.aimed?.ruling;
    const { marks, distance = rulings.sight.distance } = fired?.marks.length ? fired : rulings.sight;
    const words =
      fired && rulings.aimed?.bouts.length
        ? translate(tryShotText.shotLabel, context.language, { distance, chance: fired.chance })
        : translate(amountText.cm, context.language, { n: distance });
    return [
      ...drawMarks(marks, context.scenario, palette),
      ...drawn,
      tag(lerp(shooter.at, target.at, 0.5), words, palette),
    ];
  }

  /** A unit, or a piece such as a gate once there is someone to shoot at it. */
  function pickAt(pointer: Pointer): string | undefined {
    const { world } = context;
    const pieces = tried.shooter && !pointer.shift ? piecesAt(world, pointer) : [];
    return unitAt(context, pointer) ?? pieces.find((id) => canBeShot(world.solid(id)?.terrain));
  }

  return {
    down(pointer) {
      const id = pickAt(pointer);
      if (id === undefined) return;
      if (!tried.shooter || pointer.shift || id === tried.shooter.id) tried.aim(id);
      else tried.aim(tried.shooter.id, id);
    },
    move: (pointer) => void (tried.hoveredId = pickAt(pointer)),
    leave: () => void (tried.hoveredId = undefined),
    pans: (pointer) => pickAt(pointer) === undefined,
    cancel() {
      const { shooter, targetId } = tried;
      tried.aim(targetId === undefined ? undefined : shooter?.id);
      return shooter !== undefined;
    },
    view: (view) => ({
      hint: tried.shooter ? tryShotText.pickTarget : tryShotText.pickShooter,
      shapes: shapes(view),
      cursor: tried.hoveredId ? 'pointer' : 'default',
    }),
  };
}

import { magnified } from './blocks';
import { columnWidth, Flow, type Passage } from './flow';
import type { Size } from './paper';

/** The smallest of these still sets the tables in nearly 7 pt. */
const REDUCTIONS = [0.92, 0.83, 0.79];

type Page = Size & { column: number };

export const fitsPage = (page: Size, passages: readonly Passage[]): boolean => new Flow(page).fits(passages);

/** The same page for type that is to be reduced: larger by as much. */
function enlarged<Context extends Page>(context: Context, reduction: number): Context {
  const [width, height] = [context.width / reduction, context.height / reduction];
  return { ...context, width, height, column: columnWidth(width) };
}

/** Sheets that just overflow a page, set a little smaller on one; nothing if that is not enough. */
export function squeezed<Context extends Page>(
  context: Context,
  sheets: (context: Context) => Passage[],
): Passage[] | undefined {
  for (const reduction of REDUCTIONS) {
    const larger = enlarged(context, reduction);
    const flow = new Flow(larger);
    flow.add('', sheets(larger));
    const [page, ...more] = flow.pages;
    if (!page || more.length) continue;
    const draw = (): string =>
      magnified({ width: larger.width, height: larger.height, svg: page.draw() }, reduction).svg;
    return [{ blocks: [{ height: context.height, draw }] }];
  }
  return undefined;
}

/** A sheet at its full size, unless smaller type would keep it to one page. */
export function onOnePage<Context extends Page>(context: Context, sheet: (context: Context) => Passage[]): Passage[] {
  const full = sheet(context);
  return (!fitsPage(context, full) && squeezed(context, sheet)) || full;
}

import type { SheetContext } from '../contents/context';
import { magnified } from '../page/blocks';
import { columnWidth, Flow, type Passage } from '../page/flow';

/** The smallest of these still sets the tables in 7 pt. */
const REDUCTIONS = [0.92, 0.83];

/** Sheets that just overflow a page, set a little smaller on one; nothing if that is not enough. */
export function squeezed(context: SheetContext, sheets: (context: SheetContext) => Passage[]): Passage | undefined {
  for (const reduction of REDUCTIONS) {
    const [width, height] = [context.width / reduction, context.height / reduction];
    const flow = new Flow({ width, height });
    flow.add('', sheets({ ...context, width, height, column: columnWidth(width) }));
    const [page, ...more] = flow.pages;
    if (page && !more.length) {
      return {
        blocks: [{ height: context.height, draw: () => magnified({ width, height, svg: page.draw() }, reduction).svg }],
      };
    }
  }
  return undefined;
}

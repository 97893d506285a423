import type { SheetContext } from '../contents/context';
import { paragraph, spaced, type Block } from '../page/blocks';
import { STYLE, type RichText } from '../page/text';

/** The reference's marks for a house rule, and for what this scenario has changed. */
export const HOUSE = '\u00a0†';
export const CHANGED = '\u00a0*';

export const markIfChanged = (value: unknown, usual: unknown): string =>
  JSON.stringify(value) === JSON.stringify(usual) ? '' : CHANGED;

/** A short paragraph of the reference. */
export const remark = ({ column }: SheetContext, content: RichText): Block[] =>
  spaced(1, paragraph(content, column, STYLE.plain));

import type { Point, Point3 } from '../geometry/vector';
import type { Phrase, Wording } from '../locale/phrase';
import { RULE_BASIS, type Basis, type RuleId } from './ruleIds';

/** The geometry that shows why a ruling went as it did. */
export type Mark =
  | { kind: 'sweep'; at: Point; radius: number; bottom: number; top: number; blocked: boolean }
  | { kind: 'base'; at: Point; radius: number; legal: boolean }
  | { kind: 'blocker'; id: string }
  | { kind: 'contact'; at: Point3 }
  | { kind: 'path'; points: Point3[]; legal: boolean }
  | { kind: 'line'; from: Point3; to: Point3; legal: boolean }
  /** The open edge of a ledge, and the point of it that the dragon pushes off from. */
  | { kind: 'edge'; from: Point; to: Point; at: Point }
  /** A sector, clockwise between two facings. */
  | { kind: 'arc'; at: Point; radius: number; from: number; to: number };

export interface Ruling {
  legal: boolean;
  rule: RuleId;
  basis: Basis;
  /** One sentence with the deciding numbers. */
  says: Phrase;
  /** The parts of our own reading that this ruling leans on. */
  caveats: Wording[];
  /** The units and pieces whose places decided it. */
  dependsOn: string[];
  /** The cm by which it passed (positive) or failed (negative) the nearest limit, where a length decided it. */
  margin?: number;
  marks: Mark[];
}

export type RulingDetails = Partial<Pick<Ruling, 'caveats' | 'dependsOn' | 'margin' | 'marks'>>;

export function ruling(legal: boolean, rule: RuleId, says: Phrase, details: RulingDetails = {}): Ruling {
  const { caveats = [], dependsOn = [], marks = [], margin } = details;
  return {
    legal,
    rule,
    basis: RULE_BASIS[rule],
    says,
    caveats: [...new Set(caveats)],
    dependsOn: [...new Set(dependsOn)],
    ...(margin !== undefined && Number.isFinite(margin) && { margin }),
    marks,
  };
}

/** A question that makes no sense, such as a tank's take-off. It is not an illegal act. */
export class QuestionError extends Error {
  constructor(
    readonly field: string,
    readonly says: Phrase,
  ) {
    super(`${field}: ${says.wording.en}`);
  }
}

import type { Phrase, Wording } from '../../locale/phrase';
import { RULE_IDS, type RuleId } from '../../table/ruleIds';
import { ruling, type Mark, type Ruling } from '../../table/ruling';

/** A broken rule. It is thrown, as it ends the move wherever that has got to. */
export class Foul {
  constructor(readonly ruling: Ruling & { blockers?: string[] }) {}
}

export function foul(
  rule: RuleId,
  says: Phrase,
  details: { blockers?: string[]; margin?: number; caveats?: Wording[] } = {},
): Foul {
  const blockers = [...new Set(details.blockers)].sort();
  const marks = blockers.map((id): Mark => ({ kind: 'blocker', id }));
  return new Foul({ ...ruling(false, rule, says, { ...details, dependsOn: blockers, marks }), blockers });
}

export const foulUnless = (verdict: Ruling): Foul | null => (verdict.legal ? null : new Foul(verdict));

/** Of the rules broken at one point, throws the one that comes first in the rules. */
export function throwFirst(...fouls: (Foul | null | false)[]): void {
  const order = ({ ruling }: Foul): number => RULE_IDS.indexOf(ruling.rule);
  const [first] = fouls.filter((broken) => broken instanceof Foul).sort((a, b) => order(a) - order(b));
  if (first) throw first;
}

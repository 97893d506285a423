import { ownedCount, piecesOf, placedGroups } from '../box/contents';
import type { PieceBox } from '../box/file';
import { checkText } from '../locale/checks';
import { say, type Language } from '../locale/phrase';
import type { Finding } from './findings';
import type { Scenario } from '../scenario/types';
import { warning } from './report';

/** The pieces of which the scenario uses more than the box holds. */
export function shortPieces(scenario: Scenario, box: PieceBox, language: Language): Finding[] {
  return [...placedGroups(scenario)].flatMap(([model, groups]) => {
    const owned = ownedCount(box, model);
    if (owned === undefined || groups.length <= owned) return [];
    const name = piecesOf(box, language).find(({ id }) => id === model)?.name ?? model;
    const placed = new Set<string | undefined>(groups);
    const subjects = scenario.terrain.filter(({ group }) => placed.has(group)).map(({ id }) => id);
    return warning('box.count', subjects, say(checkText.shortOfPieces, { name, used: groups.length, owned }));
  });
}

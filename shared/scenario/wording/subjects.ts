import { NOUN_GENDERS, nounText, placeText, subjectText as text } from '../../locale/mission';
import { say, type Param, type Phrase } from '../../locale/phrase';
import { nameOf } from '../accessors';
import { withId } from '../lists';
import type { Amount } from '../mission';
import { countedNames, membersOf } from '../objectives';
import type { Scenario, UnitFilter } from '../types';

type Form = 'one' | 'ofOne' | 'many' | 'ofMany' | 'ofTwentyOne';
type Noun = keyof typeof nounText;

/** Whom a clause is about, and the gender or number that its verb takes. */
export type Subject = { who: Param; agrees: 'm' | 'f' | 'n' | 'many' };

/** Stands for what was deleted, or is not chosen yet. */
const UNCHOSEN = '…';

export const quoted = (name: string): Phrase => say(text.quoted, { name: name || UNCHOSEN });

export const sideWord = ({ sides }: Scenario, id: string): string => nameOf(withId(sides, id) ?? { id }) || UNCHOSEN;

const either = (options: readonly Param[]): Param => options.reduce((a, b) => say(text.or, { a, b }));

/** A zone or a choice: `in` it, or as the object of a verb. */
export function zoneWords(scenario: Scenario, id: string, form: 'in' | 'object'): Phrase {
  const choice = withId(scenario.choices, id);
  if (choice) {
    const names = choice.zones.map((zone) => quoted(nameOf(withId(scenario.zones, zone) ?? { id: zone })));
    const zones = names.length > 0 ? either(names) : UNCHOSEN;
    return say(placeText.choice, { form, side: sideWord(scenario, choice.side), zones });
  }
  const name = id ? withId(scenario.zones, id)?.name : UNCHOSEN;
  return name ? say(placeText.zone, { form, name }) : say(placeText.markedZone, { form });
}

function nounsOf(scenario: Scenario, { kinds, ids = [] }: UnitFilter): Noun[] {
  if (kinds?.length) return kinds;
  return [ids.some((id) => membersOf(scenario, id).some((item) => !('profile' in item))) ? 'piece' : 'unit'];
}

const isWhole = ({ squads, groups }: Scenario, id: string): boolean => !!(withId(squads, id) ?? withId(groups, id));

/** Those whom a filter names, with no number: "infantrymen of Red in the squad “Alpha”". */
export function kindWords(scenario: Scenario, filter: UnitFilter, form: Form): Param {
  const { side, ids = [] } = filter;
  const nouns = nounsOf(scenario, filter).map((noun) => say(nounText[noun], { form }));
  const kinds = form === 'one' || form === 'ofOne' ? either(nouns) : nouns;
  const who = side === undefined ? kinds : say(text.ofSide, { who: kinds, side: sideWord(scenario, side) });
  if (ids.length === 0) return who;
  const whole = withId(scenario.squads, ids[0]) ? text.inSquad : text.inGroup;
  const names = countedNames(scenario, ids).map(quoted);
  return say(ids.length === 1 && isWhole(scenario, ids[0]!) ? whole : text.among, { who, names });
}

/** All of a filter that only lists units or pieces, by their names. */
export function byName(scenario: Scenario, filter: UnitFilter): Subject | undefined {
  const { side, kinds, ids = [] } = filter;
  if (ids.length === 0 || kinds?.length || ids.some((id) => isWhole(scenario, id))) return undefined;
  const kind = say(nounText[nounsOf(scenario, filter)[0]!], { form: ids.length > 1 ? 'many' : 'one' });
  const who = say(text.named, { kind, names: countedNames(scenario, ids).map(quoted) });
  return {
    who: side === undefined ? who : say(text.onSide, { who, side: sideWord(scenario, side) }),
    agrees: ids.length > 1 ? 'many' : 'm',
  };
}

const russianPlurals = new Intl.PluralRules('ru');

/** So many of those whom a filter names. */
export function subjectOf(scenario: Scenario, filter: UnitFilter = {}, least: Amount, most: Amount = 'all'): Subject {
  const words = (form: Form): Param => kindWords(scenario, filter, form);
  const named = byName(scenario, filter);
  if (named && (least === 'all' || (named.agrees === 'm' && (least === 1 || least === 'half')))) return named;
  if (least === 'all') return { who: say(text.all, { who: words('many') }), agrees: 'many' };
  const gender = NOUN_GENDERS[nounsOf(scenario, filter)[0]!] ?? 'm';
  if (least === 1 && most === 'all')
    return { who: say(text.any, { who: words('one'), agrees: gender }), agrees: gender };
  if (least === 0 && most === 'all') return { who: say(text.anyNumber, { who: words('ofMany') }), agrees: 'many' };
  if (least === most && least !== 'half')
    return { who: say(text.exactly, { n: least, who: words('ofMany') }), agrees: least === 1 ? gender : 'many' };
  const bound = (amount: Amount): Param => (amount === 'half' ? text.half : amount);
  const last = most === 'all' ? least : most;
  const endsInOne = typeof last === 'number' && russianPlurals.select(last) === 'one';
  const who = words(last === 1 ? 'ofOne' : endsInOne ? 'ofTwentyOne' : 'ofMany');
  const wording = most === 'all' ? text.atLeast : least === 0 ? text.atMost : text.between;
  return { who: say(wording, { least: bound(least), n: bound(last), who }), agrees: last === 1 ? gender : 'many' };
}

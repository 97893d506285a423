import { Group } from '@lucide/vue';
import type { Component } from 'vue';
import { listText, thingText } from '@shared/locale/design';
import type { World } from '@shared/rules/world';
import { nameOf } from '@shared/scenario/accessors';
import type { Item } from '@shared/scenario/edits';
import { topGroupFinder } from '@shared/scenario/edits/groups';
import { ITEM_LISTS } from '@shared/scenario/lists';
import { cm, num, t } from '../../ui/i18n';
import { searchFor } from '../../ui/search';
import { describe } from '../things';

/** A heading, a group or one thing. A click selects all of its `things`. */
export interface Row {
  name: string;
  detail: string;
  things: Item[];
  /** Headings have none. */
  icon?: Component;
  side?: string;
  inGroup?: boolean;
}

/** Everything on the table that fits a search, by list, with each group's members together under it. */
export function listRows(world: World, query: string): Row[] {
  const { scenario } = world;
  const fits = searchFor(query);
  const topGroupOf = topGroupFinder(scenario);
  const groupNames = new Map(scenario.groups.map(({ id, name }) => [id, name || t(thingText.group)]));
  const sideNames = new Map(scenario.sides.map((side) => [side.id, nameOf(side)]));

  function rowsOf(thing: Item, groupName: string | undefined): Row[] {
    const { name, kind, icon } = describe(thing, world);
    const side = 'side' in thing ? thing.side : undefined;
    const sideName = sideNames.get(side ?? '') ?? '';
    if (query && !fits([name, t(kind), sideName, groupName].join(' '))) return [];
    const detail = 'top' in thing ? (thing.bottom ? `${num(thing.bottom)}–` : '') + cm(thing.top) : sideName;
    return [{ name, detail, icon, side, things: [thing], inGroup: groupName !== undefined }];
  }

  const over = (rows: Row[], name: string, icon?: Component): Row[] => {
    const things = [...new Set(rows.flatMap((row) => row.things))];
    return rows.length > 0 ? [{ name, icon, detail: num(things.length), things }, ...rows] : [];
  };

  return ITEM_LISTS.flatMap((list) => {
    const clusters = new Map<string | Item, Item[]>();
    for (const thing of scenario[list]) {
      const key = topGroupOf(thing) ?? thing;
      if (!clusters.get(key)?.push(thing)) clusters.set(key, [thing]);
    }
    const rows = [...clusters].flatMap(([key, things]) => {
      const groupName = typeof key === 'string' ? groupNames.get(key) : undefined;
      const members = things.flatMap((thing) => rowsOf(thing, groupName));
      return groupName === undefined ? members : over(members, groupName, Group);
    });
    return over(rows, t(listText[list]));
  });
}

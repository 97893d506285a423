import { Group, Users } from '@lucide/vue';
import type { Component } from 'vue';
import { listText, thingText } from '@shared/locale/design';
import type { World } from '@shared/table/world';
import { nameOf } from '@shared/scenario/accessors';
import { topGroupFinder, type Item } from '@shared/scenario/edits';
import { ITEM_LISTS } from '@shared/scenario/lists';
import { cm, num, t } from '@renderer/ui/i18n';
import { searchFor } from '@renderer/ui/search';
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

type Cluster = Pick<Row, 'name' | 'icon'>;

/** Everything on the table that fits a search, by list, with each squad's or group's members together under it. */
export function listRows(world: World, query: string): Row[] {
  const { scenario } = world;
  const fits = searchFor(query);
  const topGroupOf = topGroupFinder(scenario);
  const groups = new Map(
    scenario.groups.map(({ id, name }) => [id, { name: name || t(thingText.group), icon: Group }]),
  );
  const squads = new Map(scenario.squads.map((squad) => [squad.id, { name: nameOf(squad), icon: Users }]));
  const clusterOf = (thing: Item): Cluster | undefined =>
    ('profile' in thing && squads.get(thing.squad ?? '')) || groups.get(topGroupOf(thing) ?? '');
  const sideNames = new Map(scenario.sides.map((side) => [side.id, nameOf(side)]));

  function rowsOf(thing: Item, groupName: string | undefined): Row[] {
    const { name, kind, icon } = describe(thing, world);
    const side = 'side' in thing ? thing.side : undefined;
    const sideName = sideNames.get(side ?? '') ?? '';
    if (query && !fits([name, t(kind), sideName, groupName].join(' '))) return [];
    const detail = 'top' in thing ? (thing.bottom ? `${num(thing.bottom)}–` : '') + cm(thing.top) : sideName;
    return [{ name, detail, icon, side, things: [thing], inGroup: groupName !== undefined }];
  }

  function over(rows: Row[], cluster: Cluster): Row[] {
    const things = [...new Set(rows.flatMap((row) => row.things))];
    return rows.length > 0 ? [{ ...cluster, side: rows[0]!.side, detail: num(things.length), things }, ...rows] : [];
  }

  return ITEM_LISTS.flatMap((list) => {
    const gathered = new Map<Cluster | Item, Item[]>();
    for (const thing of scenario[list]) {
      const key = clusterOf(thing) ?? thing;
      if (!gathered.get(key)?.push(thing)) gathered.set(key, [thing]);
    }
    const rows = [...gathered.values()].flatMap((things) => {
      const cluster = clusterOf(things[0]!);
      const members = things.flatMap((thing) => rowsOf(thing, cluster?.name));
      return cluster ? over(members, cluster) : members;
    });
    return over(rows, { name: t(listText[list]) });
  });
}

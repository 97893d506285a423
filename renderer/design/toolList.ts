import type { Component } from 'vue';
import type { Wording } from '@shared/locale/phrase';
import type { Tool, ToolContext } from '@renderer/map/tool';
import {
  BrickWall,
  Castle,
  ChessKnight,
  ChessRook,
  Crosshair,
  Cuboid,
  Fence,
  Flag,
  MapPin,
  Mountain,
  MousePointer2,
  MoveUpRight,
  Route,
  Ruler,
  Slice,
  SquareDashed,
  TrainTrack,
  Trees,
  Type,
  Users,
} from '@lucide/vue';
import { armyText } from '@shared/locale/army';
import { boxText } from '@shared/locale/box';
import { sectionText, thingText } from '@shared/locale/design';
import { markingKindText } from '@shared/locale/landscape';
import { stockPieceText } from '@shared/locale/library';
import { storyText } from '@shared/locale/story';
import { terrainKindText } from '@shared/locale/terms';
import { toolText } from '@shared/locale/tools';
import { measureText, tryMoveText, tryShotText } from '@shared/locale/try';
import { useView } from '@renderer/document/view';
import { useSettings } from '@renderer/platform/settings';
import * as kept from './tools/build/options';
import { unitOptions } from './tools/unit/options';

export interface ToolDefinition {
  id: string;
  name: Wording;
  icon: Component;
  shortcut?: string;
  /** This list loads at start-up, so a tool imports its work when it is picked. */
  create(context: ToolContext): Promise<Tool>;
  /** The fields of its options bar; it gets the tool as its `tool` prop. */
  options?: () => Promise<{ default: Component }>;
}

/** Design's tools, in the groups and the order of the rail. */
export const TOOL_GROUPS: readonly (readonly ToolDefinition[])[] = [
  [
    {
      id: 'select',
      name: toolText.select,
      icon: MousePointer2,
      shortcut: 'V',
      create: async (context) => (await import('./tools/select/selectTool')).createSelectTool(context),
      options: () => import('./tools/FloorPicker.vue'),
    },
    {
      id: 'piece',
      name: boxText.tool,
      icon: Castle,
      shortcut: 'P',
      async create(context) {
        const [{ createPieceTool }, { useBox }] = await Promise.all([import('./box/pieceTool'), import('./box/store')]);
        const store = useBox();
        useView().panel = 'box';
        return createPieceTool(context, () => store.pieces.find(({ id }) => id === store.chosen) ?? store.pieces[0]!);
      },
    },
  ],
  [
    {
      id: 'wall',
      name: terrainKindText.wall,
      icon: BrickWall,
      shortcut: 'W',
      create: async (context) => (await import('./tools/build/simpleTools')).createWallTool(context, kept.wallOptions),
      options: () => import('./tools/build/TerrainOptions.vue'),
    },
    {
      id: 'block',
      name: terrainKindText.block,
      icon: Cuboid,
      shortcut: 'B',
      create: async (context) =>
        (await import('./tools/build/simpleTools')).createBlockTool(context, kept.blockOptions),
      options: () => import('./tools/build/TerrainOptions.vue'),
    },
    {
      id: 'tower',
      name: toolText.tower,
      icon: ChessRook,
      shortcut: 'T',
      create: async (context) =>
        (await import('./tools/build/simpleTools')).createBlockTool(context, kept.towerOptions),
      options: () => import('./tools/build/TerrainOptions.vue'),
    },
    {
      id: 'balcony',
      name: terrainKindText.balcony,
      icon: Fence,
      shortcut: 'E',
      create: async (context) =>
        (await import('./tools/build/balconyTool')).createBalconyTool(context, kept.balconyOptions),
      options: () => import('./tools/build/TerrainOptions.vue'),
    },
    {
      id: 'ladder',
      name: terrainKindText.ladder,
      icon: TrainTrack,
      shortcut: 'L',
      create: async (context) =>
        (await import('./tools/build/simpleTools')).createLadderTool(context, kept.ladderOptions),
      options: () => import('./tools/build/TerrainOptions.vue'),
    },
    {
      id: 'hill',
      name: stockPieceText.hill,
      icon: Mountain,
      shortcut: 'H',
      create: async (context) =>
        (await import('./tools/build/landscapeTools')).createHillTool(context, kept.hillOptions),
      options: () => import('./tools/build/HillOptions.vue'),
    },
    {
      id: 'area',
      name: thingText.area,
      icon: Trees,
      shortcut: 'A',
      create: async (context) =>
        (await import('./tools/build/landscapeTools')).createAreaTool(context, kept.areaOptions),
      options: () => import('./tools/build/AreaOptions.vue'),
    },
  ],
  [
    {
      id: 'unit',
      name: toolText.unit,
      icon: ChessKnight,
      shortcut: 'U',
      create: async (context) => (await import('./army/unitTool')).createUnitTool(context, unitOptions),
      options: () => import('./army/UnitOptions.vue'),
    },
    {
      id: 'squad',
      name: armyText.squad,
      icon: Users,
      shortcut: 'Q',
      create: async (context) => (await import('./army/squadTool')).createSquadTool(context),
      options: () => import('./army/SquadOptions.vue'),
    },
    {
      id: 'zone',
      name: storyText.zone,
      icon: SquareDashed,
      shortcut: 'Z',
      create: async (context) => (await import('./story/zoneTool')).createZoneTool(context),
      options: () => import('./story/ZoneOptions.vue'),
    },
    {
      id: 'marker',
      name: thingText.marker,
      icon: Flag,
      shortcut: 'I',
      create: async (context) => (await import('./story/markerTool')).createMarkerTool(context),
    },
    {
      id: 'label',
      name: storyText.label,
      icon: Type,
      shortcut: 'N',
      create: async (context) => (await import('./story/labelTool')).createLabelTool(context),
    },
    {
      id: 'marking',
      name: markingKindText.arrow,
      icon: MoveUpRight,
      shortcut: 'D',
      create: async (context) =>
        (await import('./tools/build/markingTool')).createMarkingTool(context, kept.markingOptions),
      options: () => import('./tools/build/MarkingOptions.vue'),
    },
  ],
  [
    {
      id: 'measure',
      name: measureText.name,
      icon: Ruler,
      shortcut: 'M',
      create: async (context) => (await import('./try/measureTool')).createMeasureTool(context),
    },
    {
      id: 'try-move',
      name: tryMoveText.name,
      icon: Route,
      shortcut: 'J',
      create: async (context) => (await import('./try/moveTool')).createMoveTool(context),
    },
    {
      id: 'try-shot',
      name: tryShotText.name,
      icon: Crosshair,
      shortcut: 'K',
      create: async (context) => (await import('./try/shotTool')).createShotTool(context),
    },
    {
      id: 'section',
      name: sectionText.tool,
      icon: Slice,
      shortcut: 'X',
      async create(context) {
        const { sectionTool } = await import('./section/sectionTool');
        return sectionTool((line) => {
          useView().sectionLine = line;
          useSettings().section = true;
          context.finish();
        });
      },
    },
  ],
];

/** Tools that a panel picks, which are not on the rail. */
const PANEL_TOOLS: readonly ToolDefinition[] = [
  {
    id: 'place',
    name: storyText.place,
    icon: MapPin,
    create: async (context) => (await import('./story/placeTool')).createPlaceTool(context),
  },
];

export const findTool = (id: string): ToolDefinition | undefined =>
  [...TOOL_GROUPS.flat(), ...PANEL_TOOLS].find((tool) => tool.id === id);

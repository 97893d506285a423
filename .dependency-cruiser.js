// A folder may import those before it. Those joined by | are one layer, in which the rule against circles decides.
const LAYERS = {
  shared: [
    'geometry|locale',
    'formats',
    'scenario',
    'table',
    'search',
    'rules',
    'paths',
    'questions',
    'catalogue',
    'box',
    'game',
    'checks',
    'players',
    'drawing',
    'sheets',
    'bridge',
  ],
  renderer: ['platform', 'ui', 'document', 'files|map', 'referee', 'design|play|print', 'app'],
};

const forbid = (name, comment, from, to, more) => ({ name, comment, severity: 'error', from, to, ...more });
const packages = (names) => `node_modules/(${names})/`;

const layerRules = Object.entries(LAYERS).flatMap(([top, layers]) => [
  ...layers
    .slice(0, -1)
    .map((layer, index) =>
      forbid(
        `${top}-layers`,
        `Imports run one way: ${layers.join(' < ')}.`,
        { path: `^${top}/(${layer})/` },
        { path: `^${top}/(${layers.slice(index + 1).join('|')})/` },
      ),
    ),
  forbid(
    'unlisted-folder',
    'Give a new folder its place among the layers.',
    { path: `^${top}/` },
    { path: `^${top}/(?!(${layers.join('|')})/)` },
  ),
]);

export default {
  forbidden: [
    ...layerRules,
    forbid(
      'folder-circle',
      'Two folders must not depend on each other.',
      { path: '^(renderer|shared)/' },
      { circular: true },
      { scope: 'folder' },
    ),
    forbid(
      'modes-apart',
      'No mode imports another.',
      { path: '^renderer/(design|play|print)/' },
      { path: '^renderer/(design|play|print)/', pathNot: '^renderer/$1/' },
    ),
    forbid(
      'shared-stands-alone',
      'shared/ imports neither of its users.',
      { path: '^shared/' },
      { path: '^(electron|renderer)/' },
    ),
    forbid(
      'encodings-on-node',
      'The library that names an encoding would make the page half as large again.',
      { path: '^(renderer|shared)/' },
      { path: '^shared/formats/encoding' },
    ),
    forbid(
      'use-the-bridge',
      'electron/ and renderer/ talk only through the bridge.',
      { path: '^(electron|renderer)/' },
      { path: '^(electron|renderer)/', pathNot: '^$1/' },
    ),
    forbid('no-node', 'Only electron/ may use Node.', { pathNot: '^electron/' }, { dependencyTypes: ['core'] }),
    forbid(
      'no-electron',
      'Only electron/ may use Electron.',
      { pathNot: '^electron/' },
      { path: packages('electron') },
    ),
    forbid(
      'no-views',
      'Only renderer/ may use the view libraries.',
      { pathNot: '^renderer/' },
      { path: packages('vue|pinia') },
    ),
    forbid(
      'no-pixi',
      'PixiJS stays inside renderer/map/.',
      { pathNot: '^renderer/map/' },
      { path: packages('pixi\\.js') },
    ),
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};

import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const folders = (names, message) => ({ regex: `^(@|@shared/|(\\.\\./)+)(${names.join('|')})/`, message });
const node = { regex: '^(node:|electron$)', message: 'Only electron/ may use Node and Electron.' };
const views = { regex: '^(vue|pinia|pixi\\.js)($|/)', message: 'Only renderer/ may use the view libraries.' };
const pixi = { regex: '^pixi\\.js($|/)', message: 'PixiJS stays inside renderer/map/.' };
const pure = [node, views, folders(['electron', 'renderer'], 'shared/ imports neither of its users.')];

// Each layer of shared/ may import only those before it.
const layers = [
  'geometry',
  'locale',
  'formats',
  'scenario',
  'table|search|rules|paths|questions',
  'box|catalogue',
  'checks',
  'game',
  'drawing',
  'sheets',
  'bridge',
];
const layerRules = layers.slice(0, -1).map((layer, index) => ({
  files: layer.split('|').map((name) => `shared/${name}/**`),
  rules: forbid(...pure, folders(layers.slice(index + 1), `Imports run one way: ${layers.join(' < ')}.`)),
}));

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser } },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      // With noUncheckedIndexedAccess, `!` is how a loop says that its index is in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{electron,renderer,shared}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['electron/**'], rules: forbid(views, folders(['renderer'], 'electron/ never imports renderer/.')) },
  { files: ['renderer/**'], rules: forbid(node, pixi, folders(['electron'], 'Use the bridge.')) },
  { files: ['renderer/map/**'], rules: forbid(node, folders(['electron'], 'Use the bridge.')) },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(...pure),
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'process',
        'Buffer',
        'performance',
        'setTimeout',
        'fetch',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'shared/ has no clock.' },
      ],
    },
  },
  layerRules,
);

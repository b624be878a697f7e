import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import { builtinModules } from 'node:module'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', 'tests/**']
const LAYERS = ['rules', 'formats', 'api', 'wording', 'main', 'preload', 'renderer']

const noElectron = { regex: '^electron($|/)', message: 'Only the shell touches Electron.' }
const noNode = {
  regex: `^(node:|(${builtinModules.join('|')}|better-sqlite3)$)`,
  message: 'This layer runs without Node.',
}
const noVue = { regex: '^(vue|pinia)', message: 'Only the renderer uses Vue.' }
const noShell = { regex: '(^|/)shell/', message: 'The command line runs without the shell.' }

/** Lets `files` import only the `allowed` layers, by alias or by a relative path. */
function layer(files, allowed, bans) {
  const others = LAYERS.filter((name) => !allowed.includes(name)).join('|')
  const upward = {
    regex: `^(@|(\\.\\./)+(src/)?)(${others})(/|$)`,
    message: `This layer imports only: ${allowed.join(', ')}.`,
  }
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...bans] }] },
  }
}

const SHARED = ['rules', 'formats', 'api', 'wording']
const FROM_CONTEXT = 'Dice, ids and time come from the context.'

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  {
    // Types in components are left to vue-tsc, which alone knows their templates.
    files: ['src/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.node.json', 'tsconfig.web.json'],
      },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/base']],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      'vue/no-v-html': 'error',
      // A word written into a template would be missing from one language.
      'vue/no-bare-strings-in-template': [
        'error',
        { allowlist: ['/[^A-Za-zА-яЁё]/', '/Ctrl|Enter|JSON|K/'] },
      ],
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['{bin,scripts}/**', '*.js'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },

  layer(['src/rules/**'], ['rules'], [noElectron, noNode, noVue]),
  layer(['src/formats/**'], SHARED, [noElectron, noNode, noVue]),
  layer(['src/api/**'], ['rules', 'api'], [noElectron, noNode, noVue]),
  layer(['src/wording/**'], ['rules', 'api', 'wording'], [noElectron, noNode, noVue]),
  layer(['src/main/**'], [...SHARED, 'main'], [noElectron, noVue, noShell]),
  {
    ...layer(
      ['src/main/{base,world,play,story,gekokujo,kaminohikari}/**'],
      [...SHARED, 'main'],
      [noElectron, noNode, noVue, noShell],
    ),
    ignores: [...TESTS, 'src/main/story/history/**'],
  },
  layer(['src/main/app/shell/**', 'src/main/index.ts'], [...SHARED, 'main'], [noVue]),
  layer(['src/preload/**'], ['api'], [noNode, noVue]),
  layer(['src/renderer/**'], [...SHARED, 'renderer'], [noElectron, noNode]),
  layer(
    ['src/renderer/board/**'],
    ['rules'],
    [noElectron, noNode, { regex: '^@rules/(?!hex/)', message: 'The board knows only hexes.' }],
  ),
  {
    files: [
      'src/{rules,formats,api,wording}/**',
      'src/main/{base,world,play,story,gekokujo,kaminohikari}/**',
    ],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'process', 'Buffer', 'fetch', 'setTimeout'],
        ...['Date', 'crypto', 'performance'].map((name) => ({ name, message: FROM_CONTEXT })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: FROM_CONTEXT },
      ],
    },
  },
  prettier,
)

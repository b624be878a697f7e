import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import { builtinModules } from 'node:module'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', 'tests/**']
const PURE = ['src/{rules,formats,api,wording}/**', 'src/main/!(app|engine|store)/**']
/** A retcon works on the store itself, and is no command. */
const RETCON = 'src/main/story/history/**'

const noElectron = { regex: '^electron($|/)', message: 'Only the shell touches Electron.' }
const noNode = {
  regex: `^(node:|(${builtinModules.join('|')}|better-sqlite3)$)`,
  message: 'This layer runs without Node.',
}
const noVue = { regex: '^(vue|pinia)', message: 'Only the renderer uses Vue.' }

/** Which of our own files may be imported is in .dependency-cruiser.js. */
const banning = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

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

  banning(['src/main/**'], [noElectron, noVue]),
  banning(PURE, [noElectron, noNode, noVue], [RETCON]),
  banning(['src/main/app/shell/**', 'src/main/index.ts'], [noVue]),
  banning(['src/preload/**'], [noNode, noVue]),
  banning(['src/renderer/**'], [noElectron, noNode]),
  {
    files: PURE,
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

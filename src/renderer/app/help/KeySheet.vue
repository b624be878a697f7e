<script setup lang="ts">
import { computed } from 'vue'
import { t as mapText } from '@renderer/world/map/texts'
import { TOOLS } from '@renderer/world/map/tools'
import { t } from './texts'

const sections = computed(() => ({
  [t('everywhere')]: {
    'Ctrl+K': t('key.palette'),
    'Ctrl+Z': t('key.undo'),
    'Ctrl+Shift+Z': t('key.redo'),
    'Ctrl+1…9': t('key.screens'),
    'Ctrl+N': t('key.new'),
    'Ctrl+O': t('key.open'),
    'Ctrl+V': t('key.paste'),
    '↑ ↓': t('key.step'),
    F1: t('key.rule'),
    'Ctrl+/': t('key.keys'),
  },
  [t('onMap')]: {
    [t('arrows')]: t('key.cursor'),
    [t('space')]: t('key.pick'),
    [`Shift+${t('space')}`]: t('key.waypoint'),
    Enter: t('key.march'),
    Esc: t('key.drop'),
    '+ −': t('key.zoom'),
    ...Object.fromEntries(
      TOOLS.map(({ tool, key }) => [key.toUpperCase(), mapText(`tool.${tool}`)]),
    ),
  },
}))
</script>

<template>
  <article class="stack">
    <h2>{{ t('keys') }}</h2>
    <div class="row top">
      <section v-for="(keys, title) in sections" :key="title" class="stack tight grow">
        <h3>{{ title }}</h3>
        <dl>
          <template v-for="(does, key) in keys" :key>
            <dt class="warn">{{ key }}</dt>
            <dd>{{ does }}</dd>
          </template>
        </dl>
      </section>
    </div>
    <p class="quiet fine">{{ t('layouts') }}</p>
  </article>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 4px 12px;
}
</style>

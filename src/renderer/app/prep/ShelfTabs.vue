<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { SHELVES } from '@renderer/story/atlas/records'
import { t as atlasText } from '@renderer/story/atlas/texts'
import { t } from './texts'

defineProps<{ current: string }>()
</script>

<template>
  <div class="tabs" role="group" :aria-label="t('shelves')">
    <RouterLink
      v-for="shelf in SHELVES"
      :key="shelf"
      :aria-current="shelf === current"
      :to="linkTo('prep', shelf)"
    >
      {{ atlasText(`shelf.${shelf}`) }}
    </RouterLink>
    <RouterLink
      v-for="page in ['tables', 'bestiary', 'prepared', 'deadlines', 'calendar', 'goods'] as const"
      :key="page"
      :aria-current="page === current"
      :to="linkTo('prep', page)"
    >
      {{ t(`tab.${page}`) }}
    </RouterLink>
  </div>
</template>

<style scoped>
.tabs {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 2px;
  margin: -4px 0 6px;
}

a {
  padding: 3px 4px;
  border-radius: 12px;
  color: var(--quiet);
  font-size: 13px;
  text-align: center;

  &:hover {
    background: var(--raised);
  }

  &[aria-current='true'] {
    background: var(--accent-wash);
    color: var(--accent-text);
  }
}
</style>

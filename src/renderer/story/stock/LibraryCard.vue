<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import LibraryButton from './LibraryButton.vue'
import { t } from './texts'

const { data: library } = useQuery('library.state', {})
</script>

<template>
  <section v-if="library" class="card stack tight" :aria-label="t('library')">
    <b>{{ t('library') }}</b>
    <p class="quiet fine">{{ t(library.added ? 'libraryHeld' : 'libraryOffer') }}</p>
    <LibraryButton class="small start" :class="{ primary: !library.added }" />
  </section>
</template>

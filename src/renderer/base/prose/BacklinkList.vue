<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { linkTo } from '../shell/links'
import { t } from './texts'

const { id } = defineProps<{ id: string }>()
const { data: mentions } = useQuery('atlas.mentions', () => ({ id, language: language.value }))
const homeOf = (kind: string) =>
  kind === 'note' ? 'notes' : kind === 'post' ? 'chronicle' : 'prep'
</script>

<template>
  <p v-if="mentions?.length" class="row wrap fine" role="group" :aria-label="t('backlinks')">
    <span class="quiet">{{ t('backlinks') }}:</span>
    <RouterLink
      v-for="each in mentions"
      :key="each.id"
      class="link"
      :to="linkTo(homeOf(each.kind), each.id)"
      >{{ each.title }}</RouterLink
    >
  </p>
</template>

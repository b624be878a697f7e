<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useQuery } from '@renderer/calls/queries'
import { linkTo } from '../shell/links'
import { t } from './texts'

const { id } = defineProps<{ id: string }>()
const { data: notes } = useQuery('note.backlinks', () => ({ id }))
</script>

<template>
  <p v-if="notes?.length" class="row wrap fine" role="group" :aria-label="t('backlinks')">
    <span class="quiet">{{ t('backlinks') }}:</span>
    <RouterLink v-for="note in notes" :key="note.id" class="link" :to="linkTo('notes', note.id)">{{
      note.title
    }}</RouterLink>
  </p>
</template>

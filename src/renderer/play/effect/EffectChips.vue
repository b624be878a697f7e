<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import { useEffectWords } from './words'

const { id } = defineProps<{ id: string }>()
const { figuresOf, endOf } = useEffectWords()
const { data: effects } = useQuery('effect.list', () => ({ id }))
</script>

<template>
  <p v-if="effects?.length" class="row tight wrap">
    <span
      v-for="effect in effects"
      :key="effect.id"
      class="chip"
      :title="[figuresOf(effect), endOf(effect)].filter(Boolean).join(' · ')"
    >
      {{ effect.name }}
    </span>
  </p>
</template>

<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import DueStep from './DueStep.vue'

// The atlas's long lists are not asked for until a step is due.
const { data: steps } = useQuery('plan.list', {})
</script>

<template>
  <DueStep v-for="step in steps?.filter(({ state }) => state === 'due')" :key="step.id" :step />
</template>

<script setup lang="ts">
import HeroVitals from './HeroVitals.vue'
import { useHeroes } from './store'

defineProps<{ groupId: string }>()
const heroes = useHeroes()
</script>

<template>
  <HeroVitals v-for="hero in heroes.inGroup({ id: groupId })" :key="hero.id" :hero />
</template>

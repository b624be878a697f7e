<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import HeroVitals from './HeroVitals.vue'

defineProps<{ groupId: string }>()
const campaign = useCampaign()
</script>

<template>
  <HeroVitals v-for="hero in campaign.heroesOf({ id: groupId })" :key="hero.id" :hero />
</template>

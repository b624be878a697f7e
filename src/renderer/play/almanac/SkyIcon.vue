<script setup lang="ts">
import {
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  Cloudy,
  Snowflake,
  Sun,
  ThermometerSun,
  Wind,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Sky } from '@rules/crusade/weather'

const ICONS: Record<Sky, Component> = {
  clear: Sun,
  cloudy: Cloudy,
  heat: ThermometerSun,
  wind: Wind,
  fog: CloudFog,
  rain: CloudRain,
  storm: CloudLightning,
  snow: CloudSnow,
  blizzard: Snowflake,
}

defineProps<{ sky: Sky }>()
</script>

<template>
  <component :is="ICONS[sky]" :size="16" />
</template>

<style scoped>
svg {
  flex: none;
}
</style>

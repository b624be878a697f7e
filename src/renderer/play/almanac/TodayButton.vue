<script setup lang="ts">
import { CalendarDays } from '@lucide/vue'
import { computed } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { matters } from '@rules/crusade/weather'
import { weatherName } from '@wording/play/almanac'
import SkyIcon from './SkyIcon.vue'
import { t } from './texts'
import WeekAhead from './WeekAhead.vue'

const { data: almanac } = useQuery('almanac.days', {})
const weather = computed(() => almanac.value?.days[0]?.weather)
</script>

<template>
  <PopoverButton class="button plain" :label="t('todayAndAhead')">
    <template #button>
      <span v-if="weather" class="row tight" :class="{ warn: matters(weather) }">
        <SkyIcon :sky="weather.sky" />
        <span class="clip name">{{ weatherName(translator, weather) }}</span>
      </span>
      <CalendarDays v-else :size="16" />
    </template>
    <template #default="{ close }"><WeekAhead @leave="close" /></template>
  </PopoverButton>
</template>

<style scoped>
.name {
  max-width: 110px;

  @media (width < 1200px) {
    display: none;
  }
}
</style>

<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { AlmanacDay } from '@api/play/almanac'
import { translator } from '@renderer/i18n'
import { moonName } from '@wording/play/almanac'
import { t } from './texts'

const { day } = defineProps<{ day: AlmanacDay }>()
const turning = computed(() => day.moons.filter(({ phase }) => phase === 'full' || phase === 'new'))
</script>

<template>
  <p v-for="(moon, index) in turning" :key="index" class="quiet">
    {{ moonName(translator, moon) }}
  </p>
  <p v-for="{ id, title, secret } in day.occasions" :key="id" class="ally">
    <EyeOff v-if="secret" :size="12" role="img" :aria-label="t('secret')" /> {{ title }}
  </p>
</template>

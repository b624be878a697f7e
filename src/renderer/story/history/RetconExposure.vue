<script setup lang="ts">
import CheckField from '@renderer/ui/CheckField.vue'
import { useRetcon } from './store'
import { t } from './texts'

const { exposed } = defineProps<{ exposed: string[] }>()
const retcon = useRetcon()
</script>

<template>
  <section class="card stack tight" :aria-label="t('exposed')">
    <h3 class="warn">{{ t('exposed') }}</h3>
    <ul class="ruled fine">
      <li v-for="(text, index) in exposed" :key="index">{{ text }}</li>
    </ul>
    <CheckField
      :label="t('allowExposure')"
      :model-value="retcon.isExposureAllowed"
      @update:model-value="retcon.allowed = $event ? exposed : []"
    />
  </section>
</template>

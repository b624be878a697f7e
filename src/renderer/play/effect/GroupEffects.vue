<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import EffectList from './EffectList.vue'
import { t } from './texts'

defineProps<{ groupId: string }>()
</script>

<template>
  <PopoverButton square wide :icon="Sparkles" :label="t('groupEffects')">
    <h3>{{ t('groupEffects') }}</h3>
    <EffectList :id="groupId" />
  </PopoverButton>
</template>

<script setup lang="ts">
import type { NameKind } from '@api/base/name'
import { Languages } from '@lucide/vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import FormFields from './FormFields.vue'
import { t } from './texts'

defineProps<{ kind: NameKind; name: string }>()
</script>

<template>
  <PopoverButton square :icon="Languages" :label="t('title')">
    <FormFields :key="name" :kind :name />
  </PopoverButton>
</template>

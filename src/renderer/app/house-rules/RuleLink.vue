<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { t } from './texts'
import type { HouseRuleName } from '@rules/systems'

defineProps<{ rule: HouseRuleName }>()
</script>

<template>
  <RouterLink class="link" :to="linkTo('rules', rule)">{{ t('link') }}</RouterLink>
</template>

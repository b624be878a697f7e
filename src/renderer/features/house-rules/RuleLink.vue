<script setup lang="ts">
import type { HouseRuleName } from '@rules/gekokujo/house-rules'
import { RouterLink } from 'vue-router'
import { linkTo } from '../shell/links'
import { t } from './texts'

defineProps<{ rule: HouseRuleName }>()
</script>

<template>
  <RouterLink class="link" :to="linkTo('rules', rule)">{{ t('link') }}</RouterLink>
</template>

<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import type { HouseRuleName } from '@rules/systems'
import { t } from './texts'

defineProps<{ rule: HouseRuleName }>()
</script>

<template>
  <RouterLink class="link" :to="linkTo('rules', rule)">{{ t('link') }}</RouterLink>
</template>

<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { common } from '@renderer/i18n/common'
import type { HouseRuleName } from '@rules/systems'
import { linkTo } from '../shell/links'

defineProps<{ rule: HouseRuleName }>()
</script>

<template>
  <RouterLink class="link" :to="linkTo('rules', rule)">{{ common('changeRule') }}</RouterLink>
</template>

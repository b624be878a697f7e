<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { t as catalogueText } from '@renderer/play/catalogue/texts'
import { t as moneyText } from '@renderer/play/money/texts'
import { marketIn, marketLink } from '@renderer/play/town/dealing'
import { t } from '@renderer/play/town/texts'

defineProps<{ current: string | undefined }>()
const { data: towns } = useQuery('town.list', {})
</script>

<template>
  <RouterLink class="choice" :aria-current="current === 'goods'" :to="linkTo('prep', 'goods')">{{
    catalogueText('title')
  }}</RouterLink>
  <RouterLink class="choice" :aria-current="current === 'ledger'" :to="linkTo('prep', 'ledger')">{{
    moneyText('ledger')
  }}</RouterLink>
  <h3 class="heading">{{ t('towns') }}</h3>
  <RouterLink
    v-for="{ id, name } in towns"
    :key="id"
    class="choice"
    :aria-current="marketIn(current) === id"
    :to="marketLink(id)"
  >
    <span class="two-lines">{{ name }}</span>
  </RouterLink>
  <p v-if="towns?.length === 0" class="quiet fine heading">{{ t('noTowns') }}</p>
</template>

<style scoped>
.heading {
  padding: 10px 10px 2px;
}
</style>

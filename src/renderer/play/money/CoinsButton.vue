<script setup lang="ts">
import { Coins } from '@lucide/vue'
import { computed } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import MoneyLedger from './MoneyLedger.vue'
import { t } from './texts'

const { accountId } = defineProps<{ accountId: string }>()
const { data: accounts } = useQuery('money.accounts', {})
const account = computed(() => accounts.value?.find(({ id }) => id === accountId))
</script>

<template>
  <PopoverButton
    v-if="account"
    wide
    class="nowrap"
    :icon="Coins"
    :label="
      t('held', {
        name: word(account.kind === 'hero' ? 'purse' : 'store.treasury'),
        n: account.coins,
      })
    "
  >
    <MoneyLedger :account-id :lines="6" />
  </PopoverButton>
</template>

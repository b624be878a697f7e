<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { PARTY_ID } from '@api/play/group'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { PAYERS, spendable, type Payer } from '@rules/crusade/prices'
import { groupName } from '@wording/base/names'
import { useGame } from '../game'
import CoinsButton from '../money/CoinsButton.vue'
import BelongingsCard from './BelongingsCard.vue'
import type { Customer } from './dealing'
import NewShops from './NewShops.vue'
import ShopCard from './ShopCard.vue'
import { t } from './texts'

const { placeId } = defineProps<{ placeId: string }>()
const [campaign, game] = [useCampaign(), useGame()]
const [chosenId, chosenPayer] = [
  useRemembered('customer', ''),
  useRemembered<Payer>('payer', 'both'),
]
const [sought, anyhow, isEdited] = [ref(''), ref(false), ref(false)]

/** A party as a whole buys for its baggage, in a game that has that. */
const customers = computed(() =>
  campaign.groups
    .filter(({ kind }) => kind === 'party')
    .flatMap((group) => [
      ...campaign
        .membersOf(group)
        .map(({ id, name }) => ({ id, name, heroId: id, groupId: group.id })),
      ...(game.hasBaggage
        ? [{ id: group.id, name: groupName(translator, group), heroId: null, groupId: group.id }]
        : []),
    ]),
)
const chosen = computed(
  () => customers.value.find(({ id }) => id === chosenId.value) ?? customers.value[0],
)
const who = computed(() => ({
  heroId: chosen.value?.heroId ?? null,
  groupId: chosen.value?.groupId ?? PARTY_ID,
}))
const { data: market, error } = useQuery('town.get', () => ({ id: placeId, ...who.value }))

const shops = useTemplateRef('shops')
const showNewest = () => shops.value?.lastElementChild?.scrollIntoView({ block: 'nearest' })

const customer = computed((): Customer => {
  const payer = who.value.heroId ? chosenPayer.value : 'treasury'
  return {
    terms: { ...who.value, payer, anyhow: anyhow.value },
    coins: market.value ? spendable(payer, market.value.funds) : 0,
    canDeal: anyhow.value || market.value?.isHere === true,
  }
})

watch(
  () => market.value?.shops.length === 0,
  (isBare) => (isEdited.value ||= isBare),
)
</script>

<template>
  <div class="page">
    <FailureLine :failure="error" />
    <template v-if="market">
      <header class="row wrap">
        <h1 class="grow">{{ t('market', { name: market.name }) }}</h1>
        <span v-if="market.hasTools" class="chip">{{ t('toolsShort') }}</span>
        <RouterLink class="link" :to="linkTo('prep', placeId)">{{ t('toPlace') }}</RouterLink>
        <button class="button" :aria-pressed="isEdited" @click="isEdited = !isEdited">
          {{ t('arrange') }}
        </button>
      </header>
      <NewShops v-if="isEdited" :place-id :market @named="showNewest" />
      <DraftForm v-else class="stack till">
        <div class="row wrap">
          <SegmentedChoice
            class="grow"
            :label="t('customer')"
            :options="customers.map(({ id, name }) => ({ value: id, label: name }))"
            :model-value="chosen?.id ?? ''"
            @update:model-value="chosenId = $event"
          />
          <CoinsButton v-if="who.heroId" :account-id="who.heroId" />
          <CoinsButton :account-id="who.groupId" />
        </div>
        <div class="row wrap">
          <TextField
            v-model="sought"
            class="grow"
            bare
            :label="t('search')"
            :placeholder="t('search')"
          />
          <SegmentedChoice
            v-if="who.heroId"
            v-model="chosenPayer"
            small
            :label="t('payer')"
            :options="optionsOf(PAYERS, (each) => t(`payer.${each}`))"
          />
        </div>
        <div v-if="!market.isHere && chosen" class="row wrap">
          <WarningLine>{{ t('away', { who: chosen.name }) }}</WarningLine>
          <CheckField v-model="anyhow" :label="t('anyhow')" />
        </div>
      </DraftForm>
      <div class="row top wrap counters">
        <div ref="shops" class="stack shops">
          <ShopCard
            v-for="shop in market.shops"
            :key="shop.id"
            :shop
            :customer
            :sought="isEdited ? '' : sought"
            :is-edited
          />
        </div>
        <BelongingsCard
          v-if="!isEdited && market.shops.some(({ kind }) => kind === 'shop')"
          class="own"
          :place-id
          :belongings="market.belongings"
          :customer
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
/* Who buys, and with what, stays in sight down a long list. */
.till {
  position: sticky;
  top: -20px;
  z-index: 1;
  margin-block: -8px;
  padding-block: 8px;
  background: var(--background);
}

.counters {
  gap: 20px;
}

.shops {
  flex: 3 1 480px;
}

.own {
  flex: 2 1 320px;
}
</style>

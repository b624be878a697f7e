<script setup lang="ts">
import { REST_KINDS } from '@rules/gekokujo/rest'
import { RouterLink } from 'vue-router'
import EmptyState from '../../ui/EmptyState.vue'
import { useCampaign } from '../campaign/store'
import EncounterCard from '../encounter/EncounterCard.vue'
import StoreFields from '../group/StoreFields.vue'
import { linkTo } from '../shell/links'
import CampStatus from './CampStatus.vue'
import RestPlan from './RestPlan.vue'
import { t } from './texts'

defineProps<{ id?: string }>()
const campaign = useCampaign()
</script>

<template>
  <div class="page">
    <EmptyState
      v-if="campaign.activeHeroes.length === 0"
      glyph="campfire"
      :title="t('emptyTitle')"
      :text="t('emptyText')"
    >
      <RouterLink class="button primary" :to="linkTo('heroes', 'new')">{{
        t('addHero')
      }}</RouterLink>
    </EmptyState>
    <template v-else>
      <header class="row bottom">
        <h1 class="grow">{{ t('title') }}</h1>
        <StoreFields class="stores" :group="campaign.party" />
      </header>
      <EncounterCard
        v-for="encounter in campaign.openEncounters.filter(({ isParty }) => isParty)"
        :key="encounter.id"
        :encounter
      />
      <CampStatus v-if="campaign.party.camp" :group="campaign.party" :camp="campaign.party.camp" />
      <div v-else class="columns">
        <RestPlan v-for="rest in REST_KINDS" :key="rest" :rest />
      </div>
    </template>
  </div>
</template>

<style scoped>
.stores {
  width: 560px;
}
</style>

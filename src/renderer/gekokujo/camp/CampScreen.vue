<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import CampStatus from '@renderer/play/camp/CampStatus.vue'
import EncounterCard from '@renderer/play/encounter/EncounterCard.vue'
import StoreFields from '@renderer/play/group/StoreFields.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { REST_KINDS } from '@rules/travel/rest'
import { groupName } from '@wording/base/names'
import { useHeroes } from '../sheet/store'
import { packedStores } from './packed-stores'
import RestPlan from './RestPlan.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const campaign = useCampaign()
const heroes = useHeroes()
const parties = computed(() => campaign.groups.filter(({ kind }) => kind === 'party'))
const party = computed(() => parties.value.find(({ id }) => id === props.id) ?? campaign.party)
const packed = computed(() => packedStores(heroes.inGroup(party.value)))
const listed = (things: { label: string }[]) => things.map(({ label }) => label).join('; ')
const pool = () =>
  actUndoably('item.poolRations', { ids: packed.value.rations.map(({ id }) => id) })
</script>

<template>
  <div class="page">
    <EmptyState
      v-if="heroes.active.length === 0"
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
        <StoreFields class="stores" :group="party" />
      </header>
      <p v-if="packed.rations.length > 0" class="row">
        <span class="quiet fine">{{ t('packedRations', { things: listed(packed.rations) }) }}</span>
        <button class="button small nowrap" @click="pool">{{ t('pool') }}</button>
      </p>
      <p v-if="packed.mixture.length > 0" class="quiet fine">
        {{ t('packedStores', { things: listed(packed.mixture) }) }}
      </p>
      <div v-if="parties.length > 1" class="row">
        <RouterLink
          v-for="each in parties"
          :key="each.id"
          class="button"
          :class="{ primary: each === party }"
          :to="linkTo('camp', each.id)"
          >{{ groupName(translator, each) }}</RouterLink
        >
      </div>
      <EncounterCard
        v-for="encounter in campaign.openEncounters.filter(({ group }) => group.id === party.id)"
        :key="encounter.id"
        :encounter
      />
      <CampStatus v-if="party.camp" :group="party" :camp="party.camp" />
      <div v-else class="columns">
        <RestPlan v-for="rest in REST_KINDS" :key="`${party.id} ${rest}`" :party :rest />
      </div>
    </template>
  </div>
</template>

<style scoped>
.stores {
  width: 560px;
}
</style>

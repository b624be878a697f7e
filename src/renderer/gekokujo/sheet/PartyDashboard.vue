<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator, word } from '@renderer/i18n'
import GroupCheckButton from '@renderer/play/check/GroupCheckButton.vue'
import StoreFields from '@renderer/play/group/StoreFields.vue'
import HeroPortrait from '@renderer/play/roster/HeroPortrait.vue'
import { t as rosterText } from '@renderer/play/roster/texts'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { reserveName } from '@wording/gekokujo/describe'
import PartyBaggage from '../item/PartyBaggage.vue'
import HeroGauges from './HeroGauges.vue'
import { useHeroes } from './store'
import { t } from './texts'

const campaign = useCampaign()
const heroes = useHeroes()
</script>

<template>
  <div class="page">
    <EmptyState
      v-if="heroes.active.length === 0"
      glyph="heroes"
      :title="rosterText('emptyTitle')"
      :text="t('emptyText')"
    >
      <RouterLink class="button primary" :to="linkTo('heroes', 'new')">{{
        t('create')
      }}</RouterLink>
    </EmptyState>
    <template v-else>
      <div class="row">
        <h1 class="grow">{{ rosterText('party') }}</h1>
        <GroupCheckButton :group-id="campaign.party.id" />
      </div>
      <div class="cards">
        <section
          v-for="hero in heroes.active"
          :key="hero.id"
          class="card stack"
          :aria-label="hero.name"
        >
          <RouterLink class="row" :to="linkTo('heroes', hero.id)">
            <HeroPortrait :hero :size="42" />
            <div>
              <h2 class="clip">{{ hero.name }}</h2>
              <p class="quiet fine">
                {{ word('level', { n: hero.sheet.level.value }) }} ·
                {{ t('freeXpShort', { n: hero.earnedXp - hero.spentXp }) }}
              </p>
            </div>
          </RouterLink>
          <HeroGauges :hero />
          <p v-if="hero.state.corrupted">
            <span class="chip bad">{{ word('corrupted') }}</span>
          </p>
          <p v-if="hero.task" class="warn fine">
            {{
              t('busy', {
                subject: hero.task.subject,
                time: campaign.dates.moment(hero.task.endsAt),
              })
            }}
          </p>
          <ul class="fine">
            <li
              v-for="reserve in hero.reserves"
              :key="reserve.pool"
              class="row"
              :class="{ quiet: reserve.left === 0 }"
            >
              <span class="grow clip">{{ reserveName(translator, reserve) }}</span>
              {{ reserve.left }}/{{ reserve.max.value }}
            </li>
            <li
              v-for="item in hero.items.filter(({ type }) => type === 'consumable')"
              :key="item.id"
              class="row"
            >
              <span class="grow clip">{{ item.name }}</span>
              × {{ item.quantity }}
            </li>
          </ul>
        </section>
      </div>
      <section class="stack">
        <h3>{{ t('stores') }}</h3>
        <StoreFields :group="campaign.party" />
      </section>
      <PartyBaggage />
    </template>
  </div>
</template>

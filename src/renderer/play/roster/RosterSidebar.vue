<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { HERO_STATUSES } from '@api/play/roster'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { word } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import HeroPortrait from './HeroPortrait.vue'
import { t } from './texts'

defineProps<{ id?: string }>()
const campaign = useCampaign()
const byStatus = computed(() =>
  HERO_STATUSES.map((status) => ({
    status,
    heroes: campaign.roster.filter((hero) => hero.status === status),
  })).filter(({ heroes }) => heroes.length > 0),
)
</script>

<template>
  <div class="sidebar">
    <RouterLink class="choice" :aria-current="!id" :to="linkTo('heroes')"
      ><GlyphIcon glyph="heroes" /> {{ t('party') }}</RouterLink
    >
    <slot />
    <template v-for="{ status, heroes } in byStatus" :key="status">
      <h3>{{ word(`status.${status}`) }}</h3>
      <LongList
        v-slot="{ some }"
        :items="heroes"
        :row-height="44"
        :is-current="(hero) => hero.id === id"
      >
        <RouterLink
          v-for="hero in some"
          :key="hero.id"
          class="choice"
          :to="linkTo('heroes', hero.id)"
        >
          <HeroPortrait :hero :size="26" /> <span class="clip">{{ hero.name }}</span>
        </RouterLink>
      </LongList>
    </template>
  </div>
</template>

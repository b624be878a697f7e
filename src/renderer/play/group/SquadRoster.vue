<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { word, translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import { groupName } from '@wording/base/names'
import ReportList from '../report/ReportList.vue'
import FoodChip from './FoodChip.vue'
import { GROUP_TONES, whereabouts } from './status'
import { t } from './texts'

const campaign = useCampaign()
</script>

<template>
  <div class="page">
    <h1>{{ t('roster') }}</h1>
    <div class="card">
      <table>
        <thead>
          <tr>
            <th
              v-for="column in [
                'squadName',
                'commander',
                'headcount',
                'strength',
                'orders',
                'stores',
              ] as const"
              :key="column"
            >
              {{ column === 'strength' ? word('squadStrength') : t(column) }}
            </th>
          </tr>
        </thead>
        <LongList v-slot="{ some }" :items="campaign.forces" :row-height="40" in-table>
          <tr v-for="group in some" :key="group.id">
            <th>
              <RouterLink class="row" :to="linkTo('squads', group.id)">
                <GlyphIcon :glyph="group.glyph" :class="GROUP_TONES[group.kind]" />
                {{ groupName(translator, group) }}
              </RouterLink>
            </th>
            <td>{{ group.commander }}</td>
            <td>{{ translator.number(group.headcount) }}</td>
            <td>{{ group.strength }}</td>
            <td>{{ whereabouts(group) }}</td>
            <td><FoodChip :group /></td>
          </tr>
        </LongList>
      </table>
    </div>
    <ReportList />
  </div>
</template>

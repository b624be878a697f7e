<script setup lang="ts">
import { groupName } from '@wording/names'
import { RouterLink } from 'vue-router'
import { voice } from '../../i18n'
import GlyphIcon from '../../ui/GlyphIcon.vue'
import { useCampaign } from '../campaign/store'
import ReportList from '../report/ReportList.vue'
import { linkTo } from '../shell/links'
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
              {{ t(column) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="group in campaign.forces" :key="group.id">
            <th>
              <RouterLink class="row" :to="linkTo('squads', group.id)">
                <GlyphIcon :glyph="group.glyph" :class="GROUP_TONES[group.kind]" />
                {{ groupName(voice, group) }}
              </RouterLink>
            </th>
            <td>{{ group.commander }}</td>
            <td>{{ voice.number(group.headcount) }}</td>
            <td>{{ group.strength }}</td>
            <td>{{ whereabouts(group) }}</td>
            <td><FoodChip :group /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <ReportList />
  </div>
</template>

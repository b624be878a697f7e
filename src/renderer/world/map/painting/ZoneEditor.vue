<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { Zone } from '@api/world/zone'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word, translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { EVENT_DIE, eventChance } from '@rules/travel/events'
import { t } from './texts'
import ZoneRenown from './ZoneRenown.vue'

const { zone } = defineProps<{ zone: Zone }>()
const campaign = useCampaign()
const { data: tables } = useQuery('table.index', {})
const edit = (changes: Changes<'zone.edit'>) => act('zone.edit', { id: zone.id, changes })
</script>

<template>
  <section class="card stack">
    <div class="row bottom">
      <NameField :model-value="zone.name" @update:model-value="edit({ name: $event })" />
      <DeleteButton :name="zone.name" @click="actUndoably('zone.remove', { id: zone.id })" />
    </div>
    <ZoneRenown :id="zone.id" />
    <CheckField
      :label="t('safe')"
      :model-value="zone.safe"
      @update:model-value="edit({ safe: $event })"
    />
    <template v-if="!zone.safe">
      <div class="fields">
        <NumberField
          :label="word('highestRating')"
          :min="1"
          :max="LIMITS.level"
          :model-value="zone.maxRating"
          @update:model-value="edit({ maxRating: $event })"
        />
        <NumberField
          :label="t('eventFrom')"
          :blank="String(campaign.rules.eventFrom)"
          :min="1"
          :max="EVENT_DIE + 1"
          :model-value="zone.eventFrom"
          @update:model-value="edit({ eventFrom: $event })"
        />
      </div>
      <p class="quiet fine">
        {{
          t('eventChance', {
            chance: translator.percent(eventChance(zone.eventFrom ?? campaign.rules.eventFrom)),
          })
        }}
      </p>
      <SelectField
        :label="t('table')"
        :options="orNone(optionsByName(tables ?? []))"
        :model-value="zone.tableId"
        @update:model-value="edit({ tableId: $event })"
      />
      <RouterLink class="link fine" :to="linkTo('prep', zone.tableId ?? 'tables')">{{
        t('editTables')
      }}</RouterLink>
    </template>
  </section>
</template>

<script setup lang="ts">
import { HeartPulse, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { DAY } from '@rules/calendar/time'
import { consequencesOf } from '@rules/kaminohikari/consequences'
import type { Wound } from '@rules/kaminohikari/wounds'
import { t as sheetText } from '../sheet/texts'
import { figuresOf, nameOf, woundName } from './names'
import { t } from './texts'
import WoundOffer from './WoundOffer.vue'

const { character, wound, index } = defineProps<{
  character: CharacterView
  wound: Wound
  index: number
  offers: boolean
}>()
const campaign = useCampaign()
const isAsked = ref(false)
const daysLeft = computed(() =>
  wound.healsAt === undefined ? null : Math.max(1, Math.ceil((wound.healsAt - campaign.now) / DAY)),
)
const healIn = (days: number | null) =>
  act('wound.setHealing', { id: character.id, index, after: days && days * DAY })
</script>

<template>
  <li class="stack tight">
    <div class="row tight">
      <span class="grow" :class="wound.severity === 'serious' ? 'bad' : 'warn'">{{
        woundName(wound)
      }}</span>
      <IconButton
        v-if="consequencesOf(wound).length > 0 && !wound.unjudged"
        small
        :icon="Pencil"
        :label="t('change', { name: woundName(wound) })"
        @click="isAsked = !isAsked"
      />
      <IconButton
        small
        :icon="HeartPulse"
        :label="sheetText('heal', { name: woundName(wound) })"
        @click="act('wound.heal', { id: character.id, index })"
      />
    </div>
    <div v-if="'status' in character" class="row quiet fine">
      {{ t('healsIn') }}
      <NumberField
        class="days"
        bare
        blank="—"
        :model-value="daysLeft"
        :label="`${t('healsIn')}: ${woundName(wound)}`"
        :min="1"
        :max="365"
        @update:model-value="healIn"
      />
      <span v-if="wound.healsAt !== undefined">{{ campaign.dates.moment(wound.healsAt) }}</span>
    </div>
    <p v-if="wound.impairs" class="fine">
      {{ nameOf(wound.impairs) }}. <span class="quiet">{{ figuresOf(wound.impairs) }}.</span>
    </p>
    <WoundOffer
      v-if="wound.unjudged ? offers : isAsked"
      :character
      :wound
      :index
      @done="isAsked = false"
    />
  </li>
</template>

<style scoped>
.days {
  width: 56px;
}
</style>

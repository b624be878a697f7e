<script setup lang="ts">
import { ChevronDown, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { AutoBattleView, Bid, FighterView } from '@api/gekokujo/auto-battle'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { translator, word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import HintTip from '@renderer/ui/HintTip.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { MAX_ROLLS } from '@rules/gekokujo/auto-battle'
import MeansMenu from './MeansMenu.vue'
import SplitPriceForm from './SplitPriceForm.vue'
import StandingOrderField from './StandingOrderField.vue'
import { t } from './texts'

const { fighter } = defineProps<{ fighter: FighterView; battle: AutoBattleView }>()
const emit = defineEmits<{ offer: [bid: Bid, options?: CallOptions]; followOrder: [] }>()
const isDown = computed(() => fighter.hp.value === 0)

const rollHint = computed(() => {
  const { chances, failureDamage: damage, nextRoll } = fighter
  const hint = t('rollHint', {
    critical: translator.percent(chances.criticalSuccess),
    damage,
    fatigue: word(`fatigue.${nextRoll.fatigue}`),
  })
  return nextRoll.free ? `${hint} ${t('freeRoll')}` : hint
})

function offerAnd(close: () => void, bid: Bid): void {
  close()
  emit('offer', bid)
}
</script>

<template>
  <tr :aria-label="fighter.name">
    <th scope="row">
      {{ fighter.name }}
      <span v-if="isDown" class="chip bad">{{ word('down') }}</span>
      <span v-else-if="fighter.fatigue !== 'fresh'" class="chip warn">{{
        word(`fatigue.${fighter.fatigue}`)
      }}</span>
      <p class="quiet fine about">
        {{
          [word('level', { n: fighter.level }), fighter.player, !fighter.answered && t('silent')]
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
    </th>
    <td>
      <ExplainedNumber topic="autoBattle" :figure="fighter.hp"
        >{{ fighter.hp.value }}/{{ fighter.maxHp }}</ExplainedNumber
      >
    </td>
    <td>
      <span class="row roll">
        <RollButton
          :disabled="isDown || fighter.rollsMade >= MAX_ROLLS"
          @roll="emit('offer', { kind: 'roll' }, $event)"
        >
          {{ t('roll') }} <b class="good">{{ translator.percent(fighter.chances.anySuccess) }}</b>
        </RollButton>
        <ExplainedNumber class="fine" topic="autoBattle" signed :figure="fighter.bonus" />
        <span class="fine nowrap" :class="fighter.nextRoll.free ? 'warn' : 'quiet'">
          <HintTip topic="autoBattle" :text="rollHint">{{
            word('outOf', { n: fighter.rollsMade, max: MAX_ROLLS })
          }}</HintTip>
        </span>
      </span>
    </td>
    <td>
      <PopoverButton class="button" :label="t('means')" :disabled="isDown">
        <template #button>{{ t('means') }} <ChevronDown :size="15" /></template>
        <template #default="{ close }">
          <MeansMenu
            :means="fighter.means"
            :owed="battle.rating - battle.paid"
            @offer="offerAnd(close, $event)"
          />
        </template>
      </PopoverButton>
    </td>
    <td>
      <button
        class="button"
        :disabled="fighter.hp.value < battle.hpPrice"
        @click="emit('offer', { kind: 'hp', helpers: [] })"
      >
        {{ word('hp', { n: -battle.hpPrice }) }}
      </button>
    </td>
    <td>
      <button
        class="button"
        :title="word('mythicCharges')"
        :disabled="isDown || fighter.mythicLeft === 0"
        @click="emit('offer', { kind: 'mythic' })"
      >
        {{ t('mythic') }} <span class="quiet">× {{ fighter.mythicLeft }}</span>
      </button>
    </td>
    <td>
      <PopoverButton
        v-slot="{ close }"
        square
        :icon="Ellipsis"
        :label="t('more', { name: fighter.name })"
      >
        <button class="button" @click="offerAnd(close, { kind: 'pass' })">{{ t('pass') }}</button>
        <StandingOrderField :hero-id="fighter.id" :order="fighter.standingOrder" />
        <button
          class="button"
          :disabled="fighter.standingOrder === 'none'"
          @click="(close(), emit('followOrder'))"
        >
          {{ t('followOrder') }}
        </button>
        <SplitPriceForm :fighter :battle @offer="offerAnd(close, $event)" />
      </PopoverButton>
    </td>
  </tr>
</template>

<style scoped>
.about {
  font-weight: 400;
}

@media (width < 1240px) {
  .roll {
    flex-wrap: wrap;
    row-gap: 2px;
  }
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { AutoBattleView, Bid } from '@api/gekokujo/auto-battle'
import type { EncounterView } from '@api/play/encounter'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CopyPiece from '@renderer/story/post/CopyPiece.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import TextField from '@renderer/ui/TextField.vue'
import { SUMMARY_PHRASES } from '@wording/gekokujo/summaries'
import { awaitedIn } from './battle'
import BattleLedger from './BattleLedger.vue'
import FighterRow from './FighterRow.vue'
import { isPostLink } from './links'
import { t } from './texts'

const { encounter, battle } = defineProps<{ encounter: EncounterView; battle: AutoBattleView }>()
const [link, conditional] = [ref(''), ref(false)]

const paid = computed(() => t('paid', { paid: battle.paid, rating: battle.rating }))
const terms = computed(() =>
  translator.say(SUMMARY_PHRASES.terms, { rating: battle.rating, price: battle.hpPrice }),
)
const waiting = computed(() => {
  const names = encounter.outcome ? [] : awaitedIn(battle)
  return names.length > 0 ? t('waitingFor', { names: translator.list(names) }) : ''
})

async function offer(heroId: string, bid: Bid, options?: CallOptions): Promise<void> {
  const details = { link: link.value.trim(), conditional: conditional.value }
  if (!isPostLink(details.link)) return useNotices().tell(t('badLink'))
  if (
    await act('autoBattle.offer', { encounterId: encounter.id, heroId, bid, ...details }, options)
  ) {
    ;[link.value, conditional.value] = ['', false]
  }
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <b class="big grow" role="status">{{ paid }}</b>
      <b v-if="battle.won" class="good">{{ t('won') }}</b>
      <span v-else class="quiet">{{ t('left', { n: battle.rating - battle.paid }) }}</span>
    </div>
    <MeterBar
      thick
      :label="paid"
      :tone="battle.won ? 'good' : 'warn'"
      :value="battle.paid"
      :max="battle.rating"
      :per="1"
    />
    <div class="row">
      <p class="grow quiet fine">
        {{ terms }} <span class="warn">{{ waiting }}</span>
      </p>
      <CopyPiece
        :about="{ kind: 'battle', id: encounter.id }"
        :label="t(battle.lines.length > 0 ? 'copyState' : 'copyTerms')"
      />
    </div>
  </section>

  <section v-if="!encounter.outcome && !battle.won" class="stack">
    <table>
      <thead>
        <tr>
          <th>{{ common('hero') }}</th>
          <th>{{ word('short.maxHp') }}</th>
          <th>{{ t('rollColumn', { rating: battle.rating }) }}</th>
          <th>{{ t('meansColumn') }}</th>
          <th>{{ t('oneUnit') }}</th>
          <th>{{ t('oneUnit') }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <FighterRow
          v-for="fighter in battle.fighters"
          :key="fighter.id"
          :fighter
          :battle
          @offer="(bid, options) => offer(fighter.id, bid, options)"
          @follow-order="
            act('autoBattle.followOrder', { encounterId: encounter.id, heroId: fighter.id })
          "
        />
      </tbody>
    </table>
    <DraftForm class="row">
      <TextField
        v-model="link"
        class="grow"
        bare
        :label="t('nextLink')"
        :placeholder="t('nextLink')"
      />
      <CheckField v-model="conditional" :label="t('conditional')" />
    </DraftForm>
  </section>
  <BattleLedger :battle :is-open="!encounter.outcome" />
</template>

<style scoped>
@media (width < 1240px) {
  table :deep(:is(th, td)) {
    padding-inline: 3px;
  }

  table :deep(.button:not(.square)) {
    padding-inline: 6px;
  }
}
</style>

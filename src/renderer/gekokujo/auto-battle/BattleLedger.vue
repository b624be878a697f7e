<script setup lang="ts">
import { ExternalLink, Pencil } from '@lucide/vue'
import type { AutoBattleView, LineView } from '@api/gekokujo/auto-battle'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import HintTip from '@renderer/ui/HintTip.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { describeFailure } from '@wording/base/failures'
import { describeBid, describeLine } from '@wording/gekokujo/describe'
import CorrectionForm from './CorrectionForm.vue'
import { t } from './texts'

defineProps<{ battle: AutoBattleView; isOpen: boolean }>()

const remarksOn = ({ typed, byStandingOrder, note }: LineView) =>
  [typed && t('typed'), byStandingOrder && t('byOrder'), note]
    .filter(Boolean)
    .map((remark) => ` · ${String(remark)}`)
    .join('')

const realTimeOf = ({ realTime }: LineView) =>
  new Date(realTime).toLocaleString(translator.language, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hour12: false,
  })
</script>

<template>
  <section
    v-if="battle.conditionals.length > 0"
    class="stack tight"
    :aria-label="t('conditionals')"
  >
    <h3>{{ t('conditionals') }}</h3>
    <ul class="ruled">
      <li v-for="{ id, hero, bid, name, worth, link } in battle.conditionals" :key="id" class="row">
        <span class="grow"
          ><b>{{ hero }}</b
          >: {{ describeBid(translator, bid, name) }}</span
        >
        <span v-if="worth !== null" class="quiet">{{ translator.signed(worth) }}</span>
        <IconButton
          v-if="link"
          small
          :icon="ExternalLink"
          :label="t('openPost')"
          @click="act('shell.openLink', { url: link })"
        />
        <template v-if="isOpen">
          <button
            class="button small"
            :disabled="battle.won"
            @click="act('autoBattle.accept', { id })"
          >
            {{ t('accept') }}
          </button>
          <DeleteButton :name="hero" @click="actUndoably('autoBattle.remove', { id })" />
        </template>
      </li>
    </ul>
  </section>

  <section v-if="battle.lines.length > 0" class="stack tight" :aria-label="t('ledger')">
    <h3>{{ t('ledger') }}</h3>
    <ol class="ruled">
      <li v-for="(line, index) in battle.lines" :key="line.id" class="row">
        <span class="quiet number">{{ index + 1 }}</span>
        <span class="grow">
          <span :class="{ struck: line.refusal }"
            ><b>{{ line.hero }}</b
            >: {{ describeLine(translator, line, battle.rating) }}</span
          >
          <span class="quiet">{{ remarksOn(line) }}</span>
        </span>
        <span v-if="line.refusal" class="warn fine">
          <HintTip
            :text="
              describeFailure(translator, {
                code: `offer.${line.refusal}`,
                params: { name: line.hero },
              })
            "
            >{{ t('notCharged') }}</HintTip
          >
        </span>
        <IconButton
          v-if="line.link"
          small
          :icon="ExternalLink"
          :label="t('openPost')"
          :title="line.link"
          @click="act('shell.openLink', { url: line.link })"
        />
        <time class="quiet fine nowrap">{{ realTimeOf(line) }}</time>
        <b class="end figure">{{ translator.signed(line.pays) }}</b>
        <span class="quiet end figure">= {{ translator.number(line.paid) }}</span>
        <template v-if="isOpen">
          <PopoverButton
            v-slot="{ close }"
            square
            :icon="Pencil"
            :label="common('editNamed', { name: t('line', { n: index + 1 }) })"
          >
            <CorrectionForm :line :battle @done="close" />
          </PopoverButton>
          <DeleteButton
            :name="t('line', { n: index + 1 })"
            @click="actUndoably('autoBattle.remove', { id: line.id })"
          />
        </template>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.number {
  width: 20px;
}

.figure {
  flex: none;
  width: 44px;
}
</style>

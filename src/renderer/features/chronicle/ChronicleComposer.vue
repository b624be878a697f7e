<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { act } from '../../calls/act'
import { call } from '../../calls/bridge'
import { storeBeforeLeaving } from '../../ui/editing'
import IconButton from '../../ui/IconButton.vue'
import DiceOdds from '../dice/DiceOdds.vue'
import { looksLikeDice } from '../dice/rolling'
import { t } from './texts'
import { optionsByName } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../campaign/store'

/** A half-written line is prose too, and waits in the campaign. */
const DRAFT = { ownerId: 'chronicle-draft', audience: 'secret' } as const
const PAUSE_MILLISECONDS = 700

/** With `addressed`, a line can be for one player. */
defineProps<{ addressed?: boolean }>()
const [campaign, forHeroId] = [useCampaign(), ref<string>()]
const [text, secret] = [ref(''), ref(false)]
const isDice = computed(() => looksLikeDice(text.value))
let stored = ''

void call('prose.get', { ownerId: DRAFT.ownerId }).then((result) => {
  if (result.ok) text.value ||= stored = result.value.secret
})

function storeDraft(): void {
  if (text.value !== stored) void call('prose.save', { ...DRAFT, text: (stored = text.value) })
}
const pause = useTimeoutFn(storeDraft, PAUSE_MILLISECONDS, { immediate: false })
storeBeforeLeaving(storeDraft)

async function submit(): Promise<void> {
  const line = text.value
  if (!line.trim()) return
  const done = isDice.value
    ? await act('dice.roll', { expression: line, secret: secret.value })
    : await act('chronicle.write', { text: line, secret: secret.value, forHeroId: forHeroId.value })
  if (done && text.value.startsWith(line)) text.value = text.value.slice(line.length)
  storeDraft()
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <div class="row">
      <input
        v-model="text"
        class="input"
        :aria-label="t('compose')"
        :placeholder="t('compose')"
        @input="pause.isPending.value || pause.start()"
      />
      <SelectField
        v-if="addressed"
        v-model="forHeroId"
        class="nowrap"
        bare
        :label="t('forWhom')"
        :options="[{ value: undefined, label: t('forAll') }, ...optionsByName(campaign.roster)]"
      />
      <IconButton
        :icon="EyeOff"
        :label="t('keepSecret')"
        :aria-pressed="secret"
        @click="secret = !secret"
      />
      <button class="button" :disabled="!text.trim()">{{ t(isDice ? 'roll' : 'write') }}</button>
    </div>
    <DiceOdds v-if="isDice" :expression="text" />
  </form>
</template>

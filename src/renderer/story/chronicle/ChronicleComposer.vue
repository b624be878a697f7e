<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { CHRONICLE_DRAFT } from '@api/base/prose'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import DiceOdds from '@renderer/base/dice/DiceOdds.vue'
import { looksLikeDice } from '@renderer/base/dice/rolling'
import { useProse } from '@renderer/base/prose/editing'
import VersionsButton from '@renderer/base/version/VersionsButton.vue'
import { act } from '@renderer/calls/act'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'
import { t } from './texts'

/** With `addressed`, a line can be for one player. */
defineProps<{ addressed?: boolean }>()
const campaign = useCampaign()
// A half-written line is prose too, and waits in the campaign. Whom it is for waits on this computer.
const draft = useProse(CHRONICLE_DRAFT, 'secret', () => t('draft'))
const last = useRemembered<{ text: string; secret: boolean; forHeroId?: string | undefined }>(
  'chronicle-draft',
  { text: '', secret: false },
)
const [secret, forHeroId] = [ref(false), ref<string>()]
const text = computed(() => draft.value.value ?? '')
const isDice = computed(() => looksLikeDice(text.value))

function remember(line: string): void {
  last.value = { text: line, secret: secret.value, forHeroId: forHeroId.value }
}

function type(line: string): void {
  remember(line)
  draft.type(line)
}

// A draft whose audience is not known, as one from another computer, is the GM's alone.
watch(
  text,
  (line) => {
    if (!line) return
    const { text: remembered, secret: wasSecret, forHeroId: heroId } = last.value
    forHeroId.value = campaign.roster.find(({ id }) => id === heroId)?.id
    secret.value = wasSecret || line !== remembered || forHeroId.value !== heroId
  },
  { immediate: true },
)
watch([secret, forHeroId], () => remember(text.value))

let writing: string | undefined

async function submit(): Promise<void> {
  const line = text.value
  if (!line.trim() || line === writing) return
  writing = line
  const audience = { secret: secret.value, forHeroId: forHeroId.value }
  const done = isDice.value
    ? await act('dice.roll', { expression: line, ...audience })
    : await act('chronicle.write', { text: line, ...audience })
  writing = undefined
  if (done && text.value.startsWith(line)) type(text.value.slice(line.length))
  draft.commit()
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <div class="row">
      <input
        class="input"
        :value="text"
        :aria-label="t('compose')"
        :placeholder="t('compose')"
        @input="type(($event.target as HTMLInputElement).value)"
      />
      <UnsavedMark v-if="draft.isUnsaved.value" />
      <VersionsButton :owner-id="CHRONICLE_DRAFT" part="secret" :label="t('draft')" />
      <SelectField
        v-if="addressed || forHeroId"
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

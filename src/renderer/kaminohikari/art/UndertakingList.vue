<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { artIn } from '@rules/kaminohikari/arts'
import { undertakingsOf } from '@rules/kaminohikari/undertaking'
import ArtButton from './ArtButton.vue'
import { t } from './texts'

const { character } = defineProps<{ character: CharacterView }>()
const campaign = useCampaign()

const works = computed(() =>
  undertakingsOf(character).map(({ began, endsAt, ready, ...ref }) => {
    const art = artIn(character, ref)
    const name = art?.name ?? character.build.parts.find(({ id }) => id === ref.partId)?.name
    const label = `${art ? word(`art.${art.kind}`) : t('attuning')}: ${name}`
    return { ref, art, label, endsAt, ready }
  }),
)
</script>

<template>
  <div
    v-for="{ ref, art, label, endsAt, ready } in works"
    :key="label"
    class="row tight wrap fine"
    role="group"
    :aria-label="label"
  >
    <span class="grow">
      {{ label }}
      <span class="quiet"
        >· {{ ready ? t('ready') : t('until', { time: campaign.dates.moment(endsAt) }) }}</span
      >
    </span>
    <ArtButton v-if="ready && art" :character :art :label="t('finish')" />
    <button class="button small" @click="act('art.abandon', { id: character.id, art: ref })">
      {{ t('abandon') }}
    </button>
  </div>
</template>

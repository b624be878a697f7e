<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { t } from '../texts'

const campaign = useCampaign()
const place = computed(() => {
  const { mapId, hex } = campaign.party
  return campaign.places.find(
    (each) => each.mapId === mapId && each.hex.col === hex?.col && each.hex.row === hex.row,
  )
})
const { data: notes } = useQuery('prose.get', () => place.value && { ownerId: place.value.id })
const { data: deadlines } = useQuery('deadline.list', {})
const running = computed(() => deadlines.value?.filter(({ filled, segments }) => filled < segments))
</script>

<template>
  <section v-if="place" class="stack" :aria-label="t('here')">
    <h3>{{ t('here') }}</h3>
    <div class="card stack tight">
      <b class="warn">{{ place.name }}</b>
      <p v-if="notes?.public" class="prose fine">{{ notes.public }}</p>
      <p v-if="notes?.secret" class="prose fine secret">
        <span class="warn">{{ common('gmOnly') }}:</span> {{ notes.secret }}
      </p>
    </div>
  </section>
  <section v-if="running?.length" class="stack tight" :aria-label="t('deadlines')">
    <h3>{{ t('deadlines') }}</h3>
    <p v-for="{ id, name, secret, filled, segments, endsAt } in running" :key="id" class="row fine">
      <span class="grow"
        >{{ name }} <span v-if="secret" class="quiet">· {{ common('gmOnly') }}</span></span
      >
      <span class="chip warn">
        {{
          endsAt === null
            ? t('filled', { filled, segments })
            : translator.duration(endsAt - campaign.now)
        }}
      </span>
    </p>
  </section>
</template>

<style scoped>
.secret {
  padding: 6px 10px;
  border: 1px dashed var(--accent-text);
  border-radius: var(--radius);
}
</style>

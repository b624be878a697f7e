<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import WareLink from '@renderer/play/catalogue/WareLink.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { isThing, type Part } from '@rules/kaminohikari/character'
import { t } from './texts'

const { heroId, part } = defineProps<{ heroId: string; part: Part }>()
const campaign = useCampaign()
const others = computed(() =>
  campaign.roster.filter(({ id, status }) => id !== heroId && status === 'active'),
)
const count = computed(() =>
  part.kind === 'counter' || (part.kind === 'ofuda' && !part.lasting) ? part.count : 1,
)
const quantity = ref<number | null>(null)
const give = (toId: string) =>
  act('character.givePart', {
    id: heroId,
    partId: part.id,
    toId,
    quantity: quantity.value ?? undefined,
  })
</script>

<template>
  <template v-if="isThing(part) || 'count' in part">
    <WareLink :hero-id :thing-id="part.id" :name="part.name" />
    <DraftForm
      v-if="others.length > 0 && count > 0"
      class="row tight wrap"
      :aria-label="t('handTo')"
    >
      <span class="quiet fine">{{ t('handTo') }}:</span>
      <NumberField
        v-if="count > 1"
        v-model="quantity"
        bare
        class="narrow"
        :label="t('howMany')"
        :blank="String(count)"
        :min="1"
        :max="count"
      />
      <button
        v-for="{ id, name } in others"
        :key="id"
        type="button"
        class="button small"
        @click="give(id)"
      >
        {{ name }}
      </button>
    </DraftForm>
  </template>
  <WareLink
    v-else-if="part.kind === 'ritual'"
    taught
    :hero-id
    :thing-id="part.id"
    :name="part.name"
  />
</template>

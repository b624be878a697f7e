<script setup lang="ts">
import { ref, watch } from 'vue'
import type { GroupView } from '@api/play/group'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

const { squad } = defineProps<{ squad: GroupView }>()
const { data: terms } = useQuery('squad.recruiting', () =>
  squad.kind === 'squad' && squad.headcount < squad.fullHeadcount ? { id: squad.id } : undefined,
)
const heads = ref(1)
watch(
  () => JSON.stringify(terms.value),
  () => {
    const { missing = 1, price = 0, treasury = 0 } = terms.value ?? {}
    heads.value = Math.max(1, Math.min(missing, price > 0 ? Math.floor(treasury / price) : missing))
  },
)
</script>

<template>
  <div v-if="terms" class="stack tight">
    <DraftForm
      v-if="!terms.obstacle"
      class="row bottom"
      @submit="act('squad.recruit', { id: squad.id, heads })"
    >
      <NumberField
        v-model="heads"
        class="grow"
        :label="t('recruits')"
        :min="1"
        :max="terms.missing"
      />
      <button class="button" :disabled="heads * terms.price > terms.treasury">
        {{ t('recruit', { n: heads * terms.price }) }}
      </button>
    </DraftForm>
    <p class="quiet fine">
      {{
        t(terms.obstacle ?? 'terms', {
          missing: terms.missing,
          price: terms.price,
          treasury: terms.treasury,
        })
      }}
    </p>
  </div>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import { LIMITS } from '@api/base/fields'
import { MAX_QUANTITY } from '@api/play/catalogue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

const {
  usual,
  most = MAX_QUANTITY,
  coins = Infinity,
} = defineProps<{
  verb: string
  usual: number | null
  most?: number
  /** What the customer can spend, if they are to pay. */
  coins?: number
}>()
defineEmits<{ deal: [deal: { quantity: number; price: number }] }>()
const draft = reactive({ quantity: 1, price: usual ?? 0 })
const total = computed(() => draft.quantity * draft.price)
</script>

<template>
  <DraftForm class="stack" @submit="$emit('deal', { ...draft })">
    <div class="fields">
      <NumberField
        v-if="most > 1"
        v-model="draft.quantity"
        :label="t('quantity')"
        :min="1"
        :max="Math.min(most, MAX_QUANTITY)"
      />
      <NumberField v-model="draft.price" :label="t('each')" :max="LIMITS.amount" />
    </div>
    <p v-if="total > coins" class="bad fine">{{ t('short', { n: total - coins }) }}</p>
    <button class="button primary" :disabled="total > coins">
      {{ t('total', { verb, n: total }) }}
    </button>
  </DraftForm>
</template>

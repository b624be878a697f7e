<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import { act, offerUndo } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

const { heroId, thingId, name, taught } = defineProps<{
  heroId: string | null
  thingId: string
  name: string
  taught?: boolean
}>()
const { data: ware } = useQuery('ware.named', () => ({ name, taught }))
const which = () => ({ heroId, thingId, language: language.value })

/** A price belongs to the catalogue, so naming one puts the thing there. */
const setPrice = (price: number | null) =>
  ware.value
    ? act('ware.edit', { id: ware.value.id, changes: { price } })
    : act('ware.copy', { ...which(), price })

async function copy(): Promise<void> {
  if (await act('ware.copy', which())) await offerUndo(t('isPut', { name }))
}
</script>

<template>
  <div class="row bottom wrap">
    <NumberField
      blank="—"
      :label="t(taught ? 'fee' : 'cataloguePrice')"
      :max="LIMITS.amount"
      :model-value="ware?.price ?? null"
      @update:model-value="setPrice"
    />
    <button type="button" class="button" @click="copy">{{ t(ware ? 'renew' : 'put') }}</button>
  </div>
</template>

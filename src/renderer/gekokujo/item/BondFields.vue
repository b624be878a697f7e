<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { common } from '@renderer/i18n/common'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Bond } from '@rules/gekokujo/item'
import { t } from './texts'

const DEDICATED = 'dedicated'

const bond = defineModel<Bond | null>({ required: true })
const campaign = useCampaign()

const choice = computed({
  get: () => (bond.value?.kind === 'personal' ? bond.value.ownerId : (bond.value?.kind ?? null)),
  set(chosen) {
    if (chosen === DEDICATED) bond.value = { kind: DEDICATED, deity: t('deity') }
    else bond.value = chosen ? { kind: 'personal', ownerId: chosen } : null
  },
})
const options = computed(() => [
  { value: null, label: common('none') },
  { value: DEDICATED, label: t('bond.dedicated') },
  ...campaign.roster.map(({ id, name }) => ({ value: id, label: t('bond.personal', { name }) })),
])
</script>

<template>
  <div class="fields">
    <SelectField v-model="choice" :label="t('bond')" :options />
    <TextField
      v-if="bond?.kind === DEDICATED"
      required
      :label="t('deity')"
      :model-value="bond.deity"
      @update:model-value="bond = { kind: DEDICATED, deity: $event }"
    />
  </div>
</template>

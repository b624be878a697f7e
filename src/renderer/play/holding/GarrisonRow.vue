<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import { isFriendly } from '@api/play/group'
import type { Force } from '@api/play/holding'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { describeForce } from './holdings'
import { t } from './texts'

const { id, force } = defineProps<{ id: string; force: Force }>()
const campaign = useCampaign()
const group = computed(() => campaign.groups.find((each) => each.id === force.id))
const rations = ref(Math.max(1, group.value?.appetite ?? 0))

async function hand(by: number, close: () => void): Promise<void> {
  if (await act('holding.transfer', { id, groupId: force.id, by })) close()
}
</script>

<template>
  <div class="row">
    <span class="grow">{{ describeForce(force) }}</span>
    <PopoverButton v-if="isFriendly(force)" v-slot="{ close }" class="small" :label="t('handOver')">
      <DraftForm class="stack" @submit="hand(-rations, close)">
        <NumberField
          v-model="rations"
          :label="t('carried', { n: group?.rations ?? 0 })"
          :min="1"
          :max="LIMITS.amount"
        />
        <div class="row wrap">
          <button class="button primary">{{ t('takeOut') }}</button>
          <button type="button" class="button" @click="hand(rations, close)">
            {{ t('putIn') }}
          </button>
        </div>
      </DraftForm>
    </PopoverButton>
  </div>
</template>

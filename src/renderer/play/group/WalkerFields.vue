<script setup lang="ts">
import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import { withWalkers } from '@rules/travel/pace'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const campaign = useCampaign()
const hours = computed(() => withWalkers(group, campaign.rules).hexHours ?? 0)
</script>

<template>
  <div
    v-if="group.mode === 'riding' && campaign.membersOf(group).length > 0"
    class="stack tight"
    role="group"
    :aria-label="t('onFoot')"
  >
    <h3>{{ t('onFoot') }}</h3>
    <div class="row wrap">
      <CheckField
        v-for="{ id, name } in campaign.membersOf(group)"
        :key="id"
        :label="name"
        :model-value="group.walkerIds.includes(id)"
        @update:model-value="act('group.setOnFoot', { heroId: id, onFoot: $event })"
      />
    </div>
    <p class="quiet fine">{{ t('walkersHint', { hours }) }}</p>
  </div>
</template>

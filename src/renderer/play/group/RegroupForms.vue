<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { GroupView, StoreName } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { sameHex } from '@rules/hex/grid'
import { groupName } from '@wording/base/names'
import { useStores } from './stores'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const storesInPlay = useStores()
const emit = defineEmits<{ done: [groupId: string] }>()
const campaign = useCampaign()
const part = reactive({ name: '', heroIds: [] as string[], headcount: 1 })
const gift = reactive({ store: 'rations' as StoreName, amount: 1 })
const chosenId = ref('')

const neighbours = computed(() =>
  campaign.groups.filter(
    ({ id, mapId, hex }) =>
      id !== group.id && mapId === group.mapId && (!hex || !group.hex || sameHex(hex, group.hex)),
  ),
)
const other = computed(
  () => neighbours.value.find(({ id }) => id === chosenId.value) ?? neighbours.value[0],
)

async function regroup(doing: Promise<{ value: { id: string } } | undefined>): Promise<void> {
  const done = await doing
  if (done) emit('done', done.value.id)
}
</script>

<template>
  <DraftForm class="stack" @submit="regroup(act('group.split', { id: group.id, ...part }))">
    <h3>{{ t('splitTitle') }}</h3>
    <div v-if="group.kind === 'party'" class="row wrap">
      <CheckField
        v-for="{ id, name } in campaign.membersOf(group)"
        :key="id"
        :label="name"
        :model-value="part.heroIds.includes(id)"
        @update:model-value="part.heroIds = toggled(part.heroIds, id)"
      />
    </div>
    <div class="row bottom">
      <TextField v-model="part.name" class="grow" required :label="t('partName')" />
      <NumberField
        v-if="group.kind !== 'party'"
        v-model="part.headcount"
        class="narrow"
        :label="t('partHeads')"
        :min="1"
      />
      <button class="button">{{ t('split') }}</button>
    </div>
  </DraftForm>

  <h3>{{ t('together') }}</h3>
  <p v-if="!other" class="quiet">{{ t('alone') }}</p>
  <template v-else>
    <div class="row">
      <SelectField
        class="grow"
        bare
        :label="t('together')"
        :options="
          neighbours.map((each) => ({ value: each.id, label: groupName(translator, each) }))
        "
        :model-value="other.id"
        @update:model-value="chosenId = $event"
      />
      <button
        class="button"
        :disabled="other.kind !== group.kind"
        @click="regroup(act('group.merge', { id: other.id, intoId: group.id }))"
      >
        {{ t('merge') }}
      </button>
    </div>
    <DraftForm
      class="row top"
      @submit="act('group.transfer', { id: group.id, toId: other.id, ...gift })"
    >
      <SelectField
        v-model="gift.store"
        class="grow"
        bare
        :label="t('stores')"
        :options="
          optionsOf(
            storesInPlay.filter((store) => store === 'rations' || other?.kind === 'party'),
            (store) => word(`store.${store}`),
          )
        "
      />
      <NumberField
        v-model="gift.amount"
        class="narrow"
        bare
        :label="t('amount')"
        :min="1"
        :max="LIMITS.amount"
      />
      <button class="button">{{ t('transfer') }}</button>
    </DraftForm>
  </template>
</template>

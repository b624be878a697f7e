<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { ATTITUDES, MAX_TIES, type Person } from '@api/play/person'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import FightPerson from './FightPerson.vue'
import RecordChoices from './RecordChoices.vue'
import RecordField from './RecordField.vue'
import RecordLink from './RecordLink.vue'
import RecordPage from './RecordPage.vue'
import { useAtlas } from './records'
import { t } from './texts'

const { person } = defineProps<{ person: Person }>()
const { nameOf } = useAtlas()
const { data: foes } = useQuery('foe.list', () => (person.foeId ? {} : undefined))
const foe = computed(() => foes.value?.find(({ id }) => id === person.foeId))

const edit = (changes: Changes<'person.edit'>) => act('person.edit', { id: person.id, changes })
const tie = (toId: string) => edit({ ties: [...person.ties, { toId, label: '' }] })
</script>

<template>
  <RecordPage :it="{ shelf: 'people', record: person }">
    <template #facts>
      <div class="fields">
        <TextField
          :label="t('role')"
          :model-value="person.role"
          @update:model-value="edit({ role: $event })"
        />
        <SelectField
          :label="t('attitude')"
          :options="optionsOf(ATTITUDES, (each) => word(`attitude.${each}`))"
          :model-value="person.attitude"
          @update:model-value="edit({ attitude: $event })"
        />
        <RecordField
          :label="t('where')"
          :among="['places']"
          :model-value="person.placeId"
          @update:model-value="edit({ placeId: $event })"
        />
        <RecordField
          :label="t('serves')"
          :among="['factions']"
          :model-value="person.factionId"
          @update:model-value="edit({ factionId: $event })"
        />
        <RecordField
          :label="t('figures')"
          :among="['foes']"
          :name="foe?.name"
          :model-value="person.foeId"
          @update:model-value="edit({ foeId: $event })"
        />
        <FightPerson :person />
      </div>
    </template>

    <section class="stack tight" :aria-label="t('ties')">
      <h3>{{ t('ties') }}</h3>
      <div v-for="({ toId, label }, index) in person.ties" :key="toId" class="row">
        <RecordLink :id="toId" class="other" />
        <TextField
          class="grow"
          bare
          :label="t('tieWith', { name: nameOf(toId) })"
          :placeholder="t('tieExample')"
          :model-value="label"
          @update:model-value="edit({ ties: person.ties.with(index, { toId, label: $event }) })"
        />
        <DeleteButton
          :name="t('tieWith', { name: nameOf(toId) })"
          @click="edit({ ties: person.ties.toSpliced(index, 1) })"
        />
      </div>
      <PopoverButton
        v-slot="{ close }"
        class="start small"
        :label="t('addTie')"
        :disabled="person.ties.length >= MAX_TIES"
      >
        <RecordChoices
          :among="['people', 'heroes', 'factions']"
          :except="[person.id, ...person.ties.map(({ toId }) => toId)]"
          @pick="(tie($event), close())"
        />
      </PopoverButton>
    </section>
  </RecordPage>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
}

.other {
  flex: 0 0 35%;
}
</style>

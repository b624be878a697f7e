<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import EffectList from '@renderer/play/effect/EffectList.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Enchantment, Item } from '@rules/gekokujo/item'
import { describeBonuses } from '@wording/gekokujo/describe'
import AbilityRow from '../skill/AbilityRow.vue'
import BonusList from '../skill/BonusList.vue'
import NewAbilityForm from '../skill/NewAbilityForm.vue'
import BondFields from './BondFields.vue'
import { t } from './texts'

const { item } = defineProps<{ item: Item }>()
const edit = (changes: Changes<'item.edit'>) => act('item.edit', { id: item.id, changes })

const rewrite = (index: number, changes: Partial<Enchantment>) =>
  edit({
    enchantments: item.enchantments.map((each, at) =>
      at === index ? { ...each, ...changes } : each,
    ),
  })

const add = (spell: string) =>
  edit({
    enchantments: [
      ...item.enchantments,
      { spell, level: 1, effect: '', bonuses: [], dispelled: false },
    ],
  })
</script>

<template>
  <div class="stack">
    <h3>{{ t('enchantments') }}</h3>
    <div
      v-for="({ spell, level, effect, bonuses, dispelled }, index) in item.enchantments"
      :key="index"
      class="row tight"
    >
      <span class="grow" :class="{ struck: dispelled }">
        {{ spell }}, {{ word('level', { n: level }) }}
        <span class="quiet">{{ describeBonuses(translator, bonuses) }} {{ effect }}</span>
      </span>
      <span v-if="dispelled" class="chip">{{ t('dispelled') }}</span>
      <PopoverButton square wide :icon="Pencil" :label="common('editNamed', { name: spell })">
        <NumberField
          :label="common('level')"
          :min="1"
          :max="LIMITS.level"
          :model-value="level"
          @update:model-value="rewrite(index, { level: $event })"
        />
        <TextField
          :label="t('effect')"
          :model-value="effect"
          @update:model-value="rewrite(index, { effect: $event })"
        />
        <BonusList
          :model-value="bonuses"
          @update:model-value="rewrite(index, { bonuses: $event })"
        />
      </PopoverButton>
      <DeleteButton
        :name="spell"
        @click="edit({ enchantments: item.enchantments.toSpliced(index, 1) })"
      />
    </div>
    <QuickAdd :label="t('newEnchantment')" :add />

    <h3>{{ t('effects') }}</h3>
    <EffectList :id="item.id" />

    <div class="row">
      <h3 class="grow">{{ t('abilities') }}</h3>
      <PopoverButton v-slot="{ close }" square :icon="Plus" :label="common('add')">
        <NewAbilityForm :parent-id="item.id" @done="close" />
      </PopoverButton>
    </div>
    <AbilityRow v-for="ability in item.abilities" :key="ability.id" :ability />

    <CheckField
      :label="t('isArtifact')"
      :model-value="item.artifact !== null"
      @update:model-value="edit({ artifact: $event ? { powers: '', bond: null } : null })"
    />
    <template v-if="item.artifact">
      <TextField
        multiline
        :label="t('powers')"
        :model-value="item.artifact.powers"
        @update:model-value="
          item.artifact && edit({ artifact: { ...item.artifact, powers: $event } })
        "
      />
      <BondFields
        :model-value="item.artifact.bond"
        @update:model-value="
          item.artifact && edit({ artifact: { ...item.artifact, bond: $event } })
        "
      />
    </template>
  </div>
</template>

import { computed, reactive, watch, type Ref } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import type { Manner } from '@rules/kaminohikari/attempt'
import { FIST, partsOf } from '@rules/kaminohikari/character'
import { NO_MANOEUVRES } from '@rules/kaminohikari/combat'
import type { Basis } from '@rules/kaminohikari/elements'
import { canCombine } from '@rules/kaminohikari/styles'
import type { Fighter } from './fighter'

const ofOneBlow = () => ({
  manoeuvres: { ...NO_MANOEUVRES },
  breaks: false,
  focused: false,
  defenceFocused: false,
  disarmsId: null as string | null,
  partnerId: null as string | null,
  cost: null as number | null,
  hits: null as boolean | null,
  damage: null as number | null,
})

/** An attack as the GM is declaring it. What they have not touched is left to the sheets. */
export function useAttackDraft(
  fighter: Ref<Fighter>,
  target: Ref<Fighter | undefined>,
  allies: Ref<Fighter[]>,
) {
  const draft = reactive({
    ...ofOneBlow(),
    bleeds: null as boolean | null,
    own: null as { basis: Basis; manner: Manner } | null,
    defence: null as Manner | null,
  })
  const weapon = computed(
    () =>
      partsOf(fighter.value.build, 'weapon').find(({ id }) => id === fighter.value.weaponId) ??
      FIST,
  )
  watch([() => weapon.value.id, () => fighter.value.styleId, () => draft.manoeuvres.grapple], () =>
    Object.assign(draft, { own: null, bleeds: null }),
  )
  watch([() => target.value?.id, () => target.value?.styleId], () =>
    Object.assign(draft, { defence: null, disarmsId: null, defenceFocused: false }),
  )

  /** Who can give the other element of a combination; `null` is the fighter's own second style. */
  const partners = computed(() => {
    const [manner, { build }] = [draft.own?.manner, fighter.value]
    if (!manner?.combined) return []
    const helpers = allies.value.filter((ally) => canCombine(manner.nature, build, ally.build))
    return canCombine(manner.nature, build) ? [null, ...helpers] : helpers
  })
  const partner = computed(
    () => partners.value.find((each) => each?.id === draft.partnerId) ?? partners.value[0],
  )

  const action = computed(() => {
    if (!target.value) return undefined
    const { own, manoeuvres, focused, defenceFocused, ...rest } = draft
    const optional = { ...rest, ...own, partnerId: partner.value?.id ?? null }
    return {
      kind: 'attack' as const,
      weaponId: weapon.value.id,
      targetId: target.value.id,
      counter: target.value.id === fighter.value.counterAt,
      manoeuvres,
      focused: focused && fighter.value.focus === 'ready',
      defenceFocused: defenceFocused && target.value.focus === 'ready',
      ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== null)),
    }
  })
  const odds = useQuery(
    'clash.odds',
    () => action.value && { id: fighter.value.id, action: action.value },
  )

  /** A combination is paid for each time, so it is declared each time. */
  function reset(): void {
    Object.assign(draft, ofOneBlow())
    if (draft.own) draft.own.manner.combined = false
  }
  return { draft, weapon, partners, partner, action, odds, reset }
}

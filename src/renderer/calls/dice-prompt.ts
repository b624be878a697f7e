import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { RollPurpose } from '@api/base/dice'
import type { ErrorParams } from '@api/base/errors'

/** Faces, or the word to roll the rest here, or to do nothing at all. */
export type DiceAnswer = number[] | 'roll' | 'cancel'

export interface DiceQuestion {
  key: string
  expression: string
  sides: number
  purpose: RollPurpose
  subject: string
  bonus?: number
  /** What was typed for this roll so far. */
  faces: number[]
  answer(answer: DiceAnswer): void
}

export const useDicePrompt = defineStore('dice-prompt', () => {
  /** Whether every roll is asked for, as when the players roll on the forum. */
  const typing = useLocalStorage('dice.typing', false)
  const question = shallowRef<DiceQuestion>()

  function ask(params: ErrorParams, faces: number[]): Promise<DiceAnswer> {
    question.value?.answer('cancel')
    return new Promise((resolve) => {
      const answer = (given: DiceAnswer) => {
        question.value = undefined
        resolve(given)
      }
      question.value = { ...params, faces, answer } as DiceQuestion
    })
  }
  return { typing, question, ask }
})

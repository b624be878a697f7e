export interface HungerRules {
  hungerAfter: number
  hungerPercent: number
}

/** The heads that a squad loses on its unfed day of this number. */
export function hungerLosses(heads: number, unfedDays: number, rules: HungerRules): number {
  if (unfedDays < rules.hungerAfter) return 0
  return Math.min(heads, Math.max(1, Math.round((heads * rules.hungerPercent) / 100)))
}

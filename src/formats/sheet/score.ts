export interface Score<Key extends string = string> {
  key: Key
  /** More than one in `41/60` or `20 (18+2)`. */
  values: number[]
  /** As it is written. */
  label: string
}

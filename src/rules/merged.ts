/** The intersection of a union's members. */
export type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** One object of them all, whose type has the keys of each, so that a missing one does not compile. */
export const merged = <Part extends object>(parts: Part[]) =>
  Object.assign({}, ...parts) as AllOf<Part>

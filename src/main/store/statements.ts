import type { Database, Statement } from 'better-sqlite3'

/** Gives a text's statement, which is prepared when it is first asked for. */
export function preparedOnce(db: Database): (text: string) => Statement {
  const statements = new Map<string, Statement>()
  return (text) => {
    let statement = statements.get(text)
    if (!statement) statements.set(text, (statement = db.prepare(text)))
    return statement
  }
}

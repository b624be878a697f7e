/** The map is a paper thing, and looks the same in both themes. */
export const INK = {
  blank: '#d9d4c4',
  dark: '#231f1a',
  paper: '#f4eed8',
  fog: '#1c1a24',
  road: '#6b4f2e',
  paving: '#d8bf8e',
  relief: '#2a241540',
  river: '#5b93bd',
  danger: '#8c2f39',
  safe: '#2f6b45',
  accent: '#e6b450',
  ally: '#3f74b3',
  reach: '#58a86a',
  neutral: '#6b6f7a',
  night: '#171a21',
  white: '#ffffff',
}

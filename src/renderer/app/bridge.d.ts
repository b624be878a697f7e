interface Window {
  stavka: import('@api/app/shell').Bridge
}

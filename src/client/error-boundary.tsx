import { Component, type ReactNode } from 'react'
import { logFallback } from './host.ts'

interface Props {
  readonly fallback: ReactNode
  readonly children: ReactNode
}

/** Renders `fallback` if a child throws. dsh's own boundary would unregister our card for every call. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override componentDidCatch(error: unknown): void {
    logFallback(error)
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children
  }
}

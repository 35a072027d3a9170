// Simulates a provider's request queue, with real sockets and fake timers.
import { request, type ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Endpoint } from '../../benchmark/models/endpoint.ts'
import { type Options, parseOptions } from '../../benchmark/models/options.ts'
import { runWithProbe } from '../../benchmark/models/probed-run.ts'
import { SessionProxy } from '../../benchmark/models/proxy.ts'
import { createTestFixture } from '../fixture.ts'
import { skipUnlessSupported } from '../support/platform.ts'
import { formatCompletion, formatEvent, startRawEndpoint } from './raw-endpoint.ts'

async function startProxy(url: string, ...args: string[]) {
  const options = parseOptions([
    '--endpoint',
    url,
    '--model',
    'm',
    '--key-env',
    'K',
    '--retries',
    '0',
    ...args,
  ]) as Options
  const endpoint = new Endpoint(options, 'key', expect.unreachable)
  const proxy = await SessionProxy.start({ ...options, endpoint, onRequest: () => undefined })
  onTestFinished(() => proxy.stop())
  return proxy
}

/** Starts a request that has reached the provider, in a session with a timeout of 60 seconds. */
async function startQueuedRequest() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const requestArrival = Promise.withResolvers<ServerResponse>()
  const proxy = await startProxy((await startRawEndpoint(requestArrival.resolve)).url, '--timeout', '60')
  const responseText = new Promise((resolve) => {
    const headers = { authorization: `Bearer ${proxy.token}` }
    request(`${proxy.url}/chat/completions`, { method: 'POST', headers }, (response) =>
      resolve(text(response).catch(String)),
    )
      .on('error', resolve)
      .end('{}')
  })
  const provider = await requestArrival.promise
  async function advanceMinutes(minutes: number, parts: string[]) {
    for (let minuteIndex = 0; minuteIndex < minutes; minuteIndex++) {
      if (parts.length > 0) provider.write(parts[minuteIndex % parts.length])
      await sleep(20)
      vi.advanceTimersByTime(60_000)
    }
    await sleep(20)
  }
  return { proxy, provider, responseText, advanceMinutes }
}

it.each([
  ['comments', [': keep-', 'alive\n\n']],
  ['empty lines', ['\n']],
  ['empty chunks', [formatEvent({ choices: [{ delta: { role: 'assistant', content: '' } }] })]],
  ['silence', []],
])('does not count twelve queued minutes of %s towards the session timeout', async (_, parts) => {
  const { proxy, provider, responseText, advanceMinutes } = await startQueuedRequest()
  await advanceMinutes(12, parts)
  provider.end(formatCompletion('stop'))
  expect([await responseText, proxy.abortSignal.aborted]).toEqual([
    expect.stringContaining(formatCompletion('stop')),
    false,
  ])
})

it('times out after 900 seconds without a first token', async () => {
  const { proxy, advanceMinutes } = await startQueuedRequest()
  await advanceMinutes(15, [': keep-alive\n\n'])
  await expect.poll(() => proxy.abortSignal.reason?.message).toContain('no first token for 900 s')
})

it('counts the session time from the first token', async () => {
  const { proxy, advanceMinutes } = await startQueuedRequest()
  await advanceMinutes(3, [formatEvent({ choices: [{ delta: { reasoning_content: 'Hm' } }] })])
  expect(proxy.abortSignal.reason).toBe('time-limit')
})

it('prevents an idle timeout in dsh while it buffers a response', async () => {
  skipUnlessSupported('junctions')
  const endpoint = await startRawEndpoint(
    (response) => void sleep(5000).then(() => response.end(formatCompletion('stop'))),
  )
  const proxy = await startProxy(endpoint.url)
  const { stdout } = await runWithProbe(createTestFixture().disk, {
    prompt: 'Well?',
    url: proxy.url,
    signal: proxy.abortSignal,
    env: { DEEPSEEK_API_KEY: proxy.token },
    patch: [{ id: 'llm-deepseek', config: { streamIdleTimeoutMs: 2000 } }],
  })
  expect([stdout.trim(), endpoint.requests.length]).toEqual(['No.', 1])
})

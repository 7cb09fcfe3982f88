package server

import "sync"

// A cache memoizes up to limit results of a slow function. Concurrent callers with the same key share one computation.
type cache[V any] struct {
	limit   int
	mu      sync.Mutex
	entries map[string]func() (V, error)
}

func newCache[V any](limit int) *cache[V] {
	return &cache[V]{limit: limit, entries: map[string]func() (V, error){}}
}

func (m *cache[V]) getOrCompute(key string, compute func() (V, error)) (V, error) {
	m.mu.Lock()
	result := m.entries[key]
	if result == nil {
		for other := range m.entries { // map order makes eviction random
			if len(m.entries) < m.limit {
				break
			}
			delete(m.entries, other)
		}
		result = sync.OnceValues(compute)
		m.entries[key] = result
	}
	m.mu.Unlock()
	return result()
}

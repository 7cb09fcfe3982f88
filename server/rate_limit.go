package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// burstSeconds sizes each address's token bucket in seconds of its rate, for a whole school that starts at once. The
// bucket size also limits the address's open sockets.
const burstSeconds = 20

// Each shared or reported advert needs operator review, so these requests have a much lower limit.
const (
	moderatedBurst    = 20
	moderatedInterval = 3 * time.Minute
)

// A rateLimiter limits requests and sockets per IP address. Addresses are kept only in memory, and evicted once their
// token buckets are full.
type rateLimiter struct {
	perSecond int // 0 disables all limits

	mu           sync.Mutex
	quotas       map[netip.Addr]*quota
	lastEviction time.Time
}

type quota struct {
	requests    *rate.Limiter
	moderated   *rate.Limiter
	socketCount int
}

func newRateLimiter(perSecond int) *rateLimiter {
	return &rateLimiter{perSecond: perSecond, quotas: map[netip.Addr]*quota{}}
}

// checkQuota calls check with the quota of address and returns its result, or true if limits are disabled.
func (l *rateLimiter) checkQuota(address netip.Addr, check func(*quota) bool) bool {
	if l.perSecond == 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.lastEviction) > burstSeconds*time.Second {
		l.lastEviction = time.Now()
		maps.DeleteFunc(l.quotas, func(_ netip.Addr, a *quota) bool {
			return a.socketCount == 0 && a.requests.Tokens() >= float64(a.requests.Burst()) && a.moderated.Tokens() >= moderatedBurst
		})
	}
	if l.quotas[address] == nil {
		l.quotas[address] = &quota{
			requests:  rate.NewLimiter(rate.Limit(l.perSecond), l.perSecond*burstSeconds),
			moderated: rate.NewLimiter(rate.Every(moderatedInterval), moderatedBurst),
		}
	}
	return check(l.quotas[address])
}

func (l *rateLimiter) allowRequest(address netip.Addr, cost int) bool {
	return cost == 0 || l.checkQuota(address, func(a *quota) bool { return a.requests.AllowN(time.Now(), cost) })
}

func (l *rateLimiter) allowModerated(address netip.Addr) bool {
	return l.checkQuota(address, func(a *quota) bool { return a.moderated.Allow() })
}

// addSockets adds delta to the socket count of address. It returns false, and changes nothing, if that would exceed
// the limit.
func (l *rateLimiter) addSockets(address netip.Addr, delta int) bool {
	return l.checkQuota(address, func(a *quota) bool {
		if a.socketCount+delta > a.requests.Burst() {
			return false
		}
		a.socketCount += delta
		return true
	})
}

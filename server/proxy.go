package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

func (s *Server) isTrustedProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// parseAddress parses an IP address with an optional port. It returns the zero address for invalid text.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}

// getClientAddress returns the IP address that the request is rate-limited by.
func (s *Server) getClientAddress(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if s.isTrustedProxy(address) {
		// Each proxy appends its peer's address. Entries before the last untrusted address are client-supplied and may
		// be forged.
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			if peer := parseAddress(hop); peer.IsValid() && s.isTrustedProxy(address) {
				address = peer
			} else {
				break
			}
		}
	}
	if address.Is6() {
		// One IPv6 subscriber controls a whole /64 prefix.
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// getPublicOrigin returns the site's scheme and host as the client sees them.
func (s *Server) getPublicOrigin(r *http.Request) string {
	if s.PublicURL != nil {
		return s.PublicURL.Scheme + "://" + s.PublicURL.Host
	}
	if r.Header.Get("X-Forwarded-Proto") == "https" && s.isTrustedProxy(parseAddress(r.RemoteAddr)) {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"wavebolt/handlers"
)

// identify tells the handlers who the client is, and by what origin it knows us.
func (s *Server) identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer := handlers.Peer{Address: account(s.clientOf(r)), Origin: s.originOf(r)}
		next.ServeHTTP(w, r.WithContext(handlers.WithPeer(r.Context(), peer)))
	})
}

// clientOf follows X-Forwarded-For back from the sender, for as long as each hop is a trusted proxy.
func (s *Server) clientOf(r *http.Request) netip.Addr {
	client := senderOf(r)
	for _, hops := range slices.Backward(r.Header.Values("X-Forwarded-For")) {
		for hops != "" && s.trusts(client) {
			comma := strings.LastIndexByte(hops, ',')
			if hop := strings.TrimSpace(hops[comma+1:]); hop != "" {
				client, _ = netip.ParseAddr(hop) // all that are not addresses count as one client
			}
			hops = hops[:max(comma, 0)]
		}
	}
	return plain(client)
}

func (s *Server) originOf(r *http.Request) string {
	if s.origin != "" {
		return s.origin
	}
	if s.trusts(senderOf(r)) && r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.proxies, func(p netip.Prefix) bool { return p.Contains(plain(address)) })
}

func senderOf(r *http.Request) netip.Addr {
	sender, _ := netip.ParseAddrPort(r.RemoteAddr)
	return sender.Addr()
}

// plain gives an address its one spelling.
func plain(address netip.Addr) netip.Addr { return address.Unmap().WithZone("") }

// account names the client at an address. An IPv6 subscriber has a whole /64.
func account(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

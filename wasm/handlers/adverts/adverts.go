// Package adverts handles the calls of the resume page's Adverts tab.
package adverts

import (
	"sync"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/advert/scam"
	"skillcube/internal/match/rank"
	"skillcube/internal/resume/extract"
	"skillcube/wasm/handlers/files"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

type handler struct {
	*session.Session
	// catalog returns the module's adverts. It initializes lazily, because it needs the match index.
	catalog func() *rank.Session
}

// Methods registers the package's methods on a new handler.
func Methods(s *session.Session) rpc.Methods {
	h := &handler{Session: s}
	h.catalog = sync.OnceValue(func() *rank.Session { return rank.NewSession(h.Scorer) })
	return rpc.Methods{
		"inspectAdvertFile": rpc.WithFile(h.inspectAdvertFile),
		"addFile":           rpc.WithFile(h.addFile),
		"addPdf":            rpc.WithFile(h.addPDF),
		"addText":           rpc.Func(h.addText),
		"addPage":           rpc.Func(h.addPage),
		"restoreAdverts":    rpc.Func(h.restoreAdverts),
		"removeAdvert":      rpc.Func(h.removeAdvert),
		"listAdverts":       rpc.Func(h.listAdverts),
		"getAdvert":         rpc.Func(h.getAdvert),
		"formatAdvert":      rpc.Func(h.formatAdvert),
		"redactAdvert":      rpc.Func(advert.Advert.Sanitize),
		"checkAdvert":       rpc.Func(checkAdvert),
		"updatePool":        rpc.WithFile(h.updatePool),
		"rankAdverts":       rpc.Func(h.rankAdverts),
	}
}

func checkAdvert(text string) (scam.Warning, error) { return scam.CheckAdvert(text), nil }

func (*handler) inspectAdvertFile(request files.InspectRequest, header []byte) (extract.Plan, error) {
	return ingest.Inspect(request.Name, request.Size, header)
}

func (h *handler) addFile(name string, data []byte) (rank.AddResult, error) {
	return h.catalog().Add(ingest.ReadFile(name, data)), nil
}

func (h *handler) addPDF(request files.PDFRequest, rasters []byte) (rank.AddResult, error) {
	request.PDF.Rasters = rasters
	return h.catalog().Add(ingest.ReadPDF(request.Name, request.PDF)), nil
}

func (h *handler) addText(text string) (rank.AddResult, error) {
	return h.catalog().Add(ingest.ReadText("The text", text)), nil
}

func (h *handler) addPage(page ingest.Page) (rank.AddResult, error) {
	return h.catalog().Add(ingest.ReadPage(page)), nil
}

func (h *handler) restoreAdverts(adverts []advert.Advert) (rank.AddResult, error) {
	results := make([]ingest.Result, len(adverts))
	for i := range adverts {
		results[i].Advert = adverts[i]
	}
	return h.catalog().Add(results), nil
}

func (h *handler) removeAdvert(number int) (rpc.None, error) {
	h.catalog().Remove(number)
	return nil, nil
}

func (h *handler) listAdverts(rpc.None) ([]advert.Advert, error) {
	return h.catalog().ListAdverts(), nil
}

func (h *handler) getAdvert(number int) (advert.Advert, error) {
	return h.catalog().FindAdvert(number)
}

func (*handler) formatAdvert(a advert.Advert) (string, error) {
	return a.FullText(), nil
}

func (h *handler) updatePool(_ rpc.None, pack []byte) (rank.PoolState, error) {
	return h.catalog().UpdatePool(pack)
}

func (h *handler) rankAdverts(request rank.Request) (rank.List, error) {
	return h.catalog().Rank(request)
}

// Package features combines the handlers of the features module.
package features

import (
	"sync"

	"skillcube/internal/recruit/shortlist"
	"skillcube/wasm/handlers/adverts"
	"skillcube/wasm/handlers/export"
	"skillcube/wasm/handlers/files"
	"skillcube/wasm/handlers/improve"
	"skillcube/wasm/handlers/market"
	"skillcube/wasm/handlers/recruit"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

// Methods registers the module's methods on new handlers, which share one session and one resume set.
func Methods() rpc.Methods {
	s := &session.Session{}
	// The set initializes lazily, because it needs the match index.
	resumeSet := sync.OnceValue(func() *shortlist.ResumeSet { return shortlist.NewResumeSet(s.Scorer) })
	return rpc.Merge(s.Methods(), files.Methods(), adverts.Methods(s), improve.Methods(s), export.Methods(),
		market.Methods(s, resumeSet), recruit.Methods(s, resumeSet))
}

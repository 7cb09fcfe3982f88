// Package recruit handles the calls of the recruiter page, and holds its resume set.
package recruit

import (
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume/extract"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

type handler struct {
	*session.Session
	// resumeSet returns the page's resume set.
	resumeSet func() *shortlist.ResumeSet
	// zipEntries are the files of the most recently opened archive.
	zipEntries []extract.Member

	analyses analysisCache
}

// Methods registers the package's methods on a new handler.
func Methods(s *session.Session, resumeSet func() *shortlist.ResumeSet) rpc.Methods {
	h := &handler{Session: s, resumeSet: resumeSet}
	return rpc.Methods{
		"classifyPaths": rpc.Func(classifyPaths),
		"openZip":       rpc.WithFile(h.openZip),
		"readZipEntry":  rpc.Func(h.readZipEntry),
		"readRecords":   rpc.WithFile(readRecords),
		"analyzeFile":   rpc.WithFile(h.analyzeFile),
		"analyzeSource": rpc.Func(h.analyzeSource),
		"upgradeRecord": rpc.WithFile(h.upgradeRecord),
		"addResumes":    rpc.WithFile(h.addResumes),
		"removeResumes": rpc.Func(h.removeResumes),

		"rankResumes":          rpc.Func(h.rankResumes),
		"explainResumes":       rpc.Func(h.explainResumes),
		"exportShortlist":      rpc.Func(h.exportShortlist),
		"buildReport":          rpc.Func(h.buildReport),
		"snapshotShortlist":    rpc.Func(h.snapshotShortlist),
		"anonymizeShortlist":   rpc.Func(h.anonymizeShortlist),
		"exportSavedShortlist": rpc.Func(exportSavedShortlist),
		"getResumeText":        rpc.Func(h.getResumeText),

		"clusterResumes":   rpc.Func(h.clusterResumes),
		"clusterEmployers": rpc.Func(h.clusterEmployers),
		"recommendResumes": rpc.Func(h.recommendResumes),
		"discoverKeywords": rpc.Func(h.discoverKeywords),
		"exportKeywords":   rpc.Func(h.exportKeywords),

		"parseAdverts":  rpc.WithFile(h.parseAdverts),
		"runJobFair":    rpc.Func(h.runJobFair),
		"exportJobFair": rpc.Func(h.exportJobFair),
	}
}

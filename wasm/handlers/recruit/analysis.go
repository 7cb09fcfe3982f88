package recruit

import (
	"bytes"

	"skillcube/internal/advert"
	"skillcube/internal/recruit/cluster"
	"skillcube/internal/recruit/discover"
	"skillcube/internal/recruit/recommend"
	"skillcube/internal/recruit/shortlist"
)

// An analysisCache holds what is derived from the resume set, until that changes.
type analysisCache struct {
	clusterers  map[bool]*cluster.Dataset // by whether names are hidden
	recommender *recommend.Recommender
}

type clusterResumesRequest struct {
	Vigilance float64 `json:"vigilance"`
	HideNames bool    `json:"hideNames"`
}

func (h *handler) clusterResumes(request clusterResumesRequest) (cluster.Result, error) {
	if h.analyses.clusterers == nil {
		h.analyses.clusterers = map[bool]*cluster.Dataset{}
	}
	if h.analyses.clusterers[request.HideNames] == nil {
		h.analyses.clusterers[request.HideNames] = cluster.New(h.Scorer, cluster.MembersFromResumes(h.resumeSet().Resumes, request.HideNames))
	}
	return h.analyses.clusterers[request.HideNames].FindClusters(request.Vigilance, "resumes")
}

type clusterEmployersRequest struct {
	Adverts   []advert.Advert `json:"adverts"`
	Vigilance float64         `json:"vigilance"`
}

func (h *handler) clusterEmployers(request clusterEmployersRequest) (cluster.Result, error) {
	var parsed []advert.Parsed
	for _, a := range request.Adverts {
		parsed = append(parsed, advert.Parse(h.Scorer.Index, a))
	}
	return cluster.GroupEmployers(h.Scorer, parsed, request.Vigilance)
}

type recommendRequest struct {
	Shortlist shortlist.Saved   `json:"shortlist"`
	Others    []shortlist.Saved `json:"others"`
	Top       int               `json:"top"`
	HideNames bool              `json:"hideNames"`
}

func (h *handler) recommendResumes(request recommendRequest) (recommend.Result, error) {
	if h.analyses.recommender == nil {
		h.analyses.recommender = recommend.New(h.Scorer, h.resumeSet().Resumes)
	}
	return h.analyses.recommender.Recommend(recommend.Request{
		Shortlist: request.Shortlist, Others: request.Others, Top: request.Top, HideNames: request.HideNames,
	})
}

type discoverRequest struct {
	Adverts   []advert.Advert `json:"adverts"`
	HideNames bool            `json:"hideNames"`
}

func (h *handler) discoverKeywords(request discoverRequest) (discover.Result, error) {
	resumes := h.resumeSet().Resumes
	if request.HideNames {
		resumes = shortlist.RedactAll(resumes)
	}
	return discover.Find(h.Scorer, resumes, request.Adverts, func() {}), nil
}

func (*handler) exportKeywords(phrases []discover.Discovery) ([]byte, error) {
	var file bytes.Buffer
	err := discover.WriteCSV(&file, phrases)
	return file.Bytes(), err
}

package main

import (
	"cmp"
	"strings"
	"sync"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

// A holdout is half of the resumes and employers, with an index trained without them.
type holdout struct {
	index            *index.Index
	resumes, adverts []train.Document
}

// Clustering, recommendation and discovery were tuned on half 0 and are evaluated on half 1.
const evaluationHalf = 1

var holdoutCache struct {
	sync.Once
	holdout
	err error
}

func loadHoldout(dataDir string) (holdout, error) {
	holdoutCache.Do(func() {
		var rest *train.Corpus
		if holdoutCache.holdout, rest, holdoutCache.err = splitCorpus(dataDir, evaluationHalf); holdoutCache.err == nil {
			holdoutCache.index = train.Build(rest, train.NopProgress)
		}
	})
	return holdoutCache.holdout, holdoutCache.err
}

func splitCorpus(dataDir string, half int) (heldOut holdout, rest *train.Corpus, err error) {
	if rest, err = train.ReadPublicCorpus(dataDir); err != nil {
		return heldOut, nil, err
	}
	resumes, adverts := rest.Resumes, rest.Adverts
	rest.Resumes, rest.Adverts = nil, nil
	for i, r := range resumes {
		if i%2 != half || r.Category == "" {
			rest.Resumes = append(rest.Resumes, r)
			continue
		}
		_, r.Text, _ = strings.Cut(r.Text, "\n") // the first line leaks the category
		heldOut.resumes = append(heldOut.resumes, r)
	}
	for _, a := range adverts {
		if int(advert.Hash(cmp.Or(strings.ToLower(a.Employer), a.Text))>>8%2) == half {
			heldOut.adverts = append(heldOut.adverts, a)
		} else {
			rest.Adverts = append(rest.Adverts, a)
		}
	}
	return heldOut, rest, nil
}

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/cluster"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

// A labelledResumes holds resumes with their categories and the vector spaces that the baselines use.
type labelledResumes struct {
	scorer  *score.Scorer
	resumes []shortlist.AnalyzedResume
	labels  []string
	spaces  []vectorSpace
}

func loadHeldOutResumes(dataDir string) (p labelledResumes, err error) {
	half, err := loadHoldout(dataDir)
	if err != nil {
		return p, err
	}
	var texts []string
	p.scorer = score.New(half.index)
	collection := shortlist.NewResumeSet(p.scorer)
	for i, r := range half.resumes {
		if collection.Add(strconv.Itoa(i), resume.Source{Text: r.Text}) == nil && len(collection.Resumes) > len(texts) {
			p.labels, texts = append(p.labels, r.Category), append(texts, r.Text)
		}
	}
	p.resumes, p.spaces = collection.Resumes, buildVectorSpaces(half.index, texts)
	return p, nil
}

func evaluateClustering(dataDir string) error {
	p, err := loadHeldOutResumes(dataDir)
	if err != nil {
		return err
	}
	members := cluster.MembersFromResumes(p.resumes, false)
	collection := cluster.New(p.scorer, members)
	var ownSets [][]int32
	for _, leads := range collection.Margins {
		var sets []int32
		for _, lead := range leads[:min(cluster.PatternSize, len(leads))] {
			sets = append(sets, lead.Set)
		}
		ownSets = append(ownSets, sets)
	}
	for _, vigilance := range []float64{0.1, cluster.DefaultVigilance, 0.3, 0.5} {
		if err := comparePurity(collection, vigilance, "resumes", p.labels, append(p.spaces, computeTFIDF("ART1's patterns", ownSets))); err != nil {
			return err
		}
	}
	for i := range members {
		members[i].Evidence = score.Evidence{Credits: members[i].Evidence.Credits}
	}
	if err := comparePurity(cluster.New(p.scorer, members), cluster.DefaultVigilance, "resumes without titles", p.labels, p.spaces); err != nil {
		return err
	}
	return cmp.Or(evaluateEmployerClusters(dataDir), benchmarkClustering(dataDir))
}

// benchmarkClustering measures the time to cluster the resumes of both halves.
func benchmarkClustering(dataDir string) error {
	corpus, err := train.ReadPublicCorpus(dataDir)
	if err != nil {
		return err
	}
	var members []cluster.Member
	scorer, start := score.New(index.Builtin()), time.Now()
	for _, r := range corpus.Resumes {
		if r.Category != "" {
			members = append(members, cluster.Member{Evidence: scorer.Analyze(resume.Parse(r.Text)).Evidence})
		}
	}
	read := time.Now()
	_, err = cluster.New(scorer, members).FindClusters(cluster.DefaultVigilance, "")
	printMetric(fmt.Sprintf("time to group %d resumes, on one core", len(members)), time.Since(read).Round(time.Millisecond).String(),
		fmt.Sprintf("under 1 s; reading them first took %v", read.Sub(start).Round(time.Millisecond)))
	return err
}

// comparePurity reports the cluster purity of ART1 and of k-means with the same cluster count. Unassigned members
// count as one more cluster.
func comparePurity(collection *cluster.Dataset, vigilance float64, noun string, labels []string, spaces []vectorSpace) error {
	const seeds = 5
	grouping, err := collection.FindClusters(vigilance, noun)
	if err != nil {
		return err
	}
	groupOf, k := make([]int, len(labels)), len(grouping.Clusters)+min(1, len(grouping.Unclustered))
	for g, found := range grouping.Clusters {
		for _, m := range found.Indexes {
			groupOf[m] = g + 1
		}
	}
	var baselines []string
	for _, s := range spaces {
		mean := 0.0
		for seed := range uint64(seeds) {
			mean += computePurity(runKMeans(s, k, seed), labels) / seeds
		}
		baselines = append(baselines, fmt.Sprintf("%s %.1f%%", s.name, mean))
	}
	printMetric(fmt.Sprintf("purity: %d %s, vigilance %g, %d groups, %d left over", len(labels), noun, vigilance, k, len(grouping.Unclustered)),
		fmt.Sprintf("%.1f%%", computePurity(groupOf, labels)), "k-means on "+strings.Join(baselines, ", "))
	return nil
}

// evaluateEmployerClusters has only coarse labels: whether an employer is a start-up, a health service or a city
// agency.
func evaluateEmployerClusters(dataDir string) error {
	half, err := loadHoldout(dataDir)
	if err != nil {
		return err
	}
	heldOut := map[string]bool{}
	for _, a := range half.adverts {
		heldOut[a.Employer] = a.Employer != ""
	}
	var readings []advert.Parsed
	sector, posted := map[string]string{}, map[string][]string{}
	for _, source := range []string{"ashby", "nhs", "nyc"} {
		adverts, err := readLabelledAdverts(dataDir, "adverts/"+source)
		if err != nil {
			return err
		}
		for _, a := range slices.DeleteFunc(adverts, func(a labelledAdvert) bool { return !heldOut[a.Employer] }) {
			key := strings.ToLower(strings.Join(strings.Fields(a.Employer), " "))
			readings, sector[key], posted[key] = append(readings, advert.Parse(half.index, a.Advert)), source, append(posted[key], a.FullText())
		}
	}
	members, _ := cluster.MembersFromAdverts(readings)
	var labels, texts []string
	for _, m := range members {
		key := strings.ToLower(m.ID)
		labels, texts = append(labels, sector[key]), append(texts, strings.Join(posted[key], "\n"))
	}
	return comparePurity(cluster.New(score.New(half.index), members), cluster.DefaultVigilance, "employers", labels, buildVectorSpaces(half.index, texts))
}

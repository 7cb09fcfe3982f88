package cluster_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/advert"
	"skillcube/internal/recruit/cluster"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/testutil/property"
)

func TestART1SplitsPatternsThatFailVigilance(t *testing.T) {
	patterns := []cluster.Pattern{{1, 2, 3, 4}, {1, 2, 5, 6}, {7, 8}, {}}
	for _, tc := range []struct {
		name      string
		vigilance float64
		expected  string
	}{
		{"overlap meets vigilance", 0.5, "[0 0 1 -1] [[1 2] [7 8]]"},
		{"overlap below vigilance", 0.6, "[0 1 2 -1] [[1 2 3 4] [1 2 5 6] [7 8]]"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if actual := fmt.Sprint(cluster.RunART1(patterns, tc.vigilance)); actual != tc.expected {
				t.Errorf("at %g: actual %s, expected %s", tc.vigilance, actual, tc.expected)
			}
		})
	}
}

func TestPrototypeIsSubsetOfPatternAndPassesVigilance(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pattern := rapid.Map(rapid.SliceOfNDistinct(rapid.Int32Range(0, 15), 1, 8, rapid.ID), func(bits []int32) cluster.Pattern {
			return slices.Sorted(slices.Values(bits))
		})
		patterns, vigilance := rapid.SliceOf(pattern).Draw(t, "patterns"), rapid.Float64Range(0.01, 1).Draw(t, "vigilance")
		categories, prototypes := cluster.RunART1(patterns, vigilance)
		for i, p := range patterns {
			prototype := prototypes[categories[i]]
			if slices.ContainsFunc(prototype, func(bit int32) bool { return !slices.Contains(p, bit) }) || float64(len(prototype))/float64(len(p)) < vigilance {
				t.Fatalf("%v has prototype %v", p, prototype)
			}
		}
	})
}

func TestResumesClusterByDesignation(t *testing.T) {
	dataset := shortlisttest.NewResumeSet(shortlisttest.GenerateByTitle(8, "Accountant", "Registered Nurse", "Chef")...)
	result, err := cluster.New(dataset.Scorer, cluster.MembersFromResumes(dataset.Resumes, false)).FindClusters(cluster.DefaultVigilance, "resumes")
	if err != nil || len(result.Clusters) != 3 || result.Summary != "24 of the 24 resumes fall into 3 groups." {
		t.Fatalf("actual %+v, %v", result, err)
	}
	for _, g := range result.Clusters {
		designation := g.Indexes[0] / 8
		if expected := []string{"Account", "Nurs", "Chef"}[designation]; !strings.Contains(g.Reason, expected) || !strings.HasPrefix(g.Name, g.Sets[0]+": ") || !strings.HasPrefix(g.Reason, "All 8 have ") {
			t.Errorf("designation %d has name %q and reason %q", designation, g.Name, g.Reason)
		}
		for i, m := range g.Indexes {
			if m/8 != designation || g.IDs[i] != strconv.Itoa(m) {
				t.Errorf("%s holds %v as %v", g.Name, g.Indexes, g.IDs)
			}
		}
	}
}

func TestClusteringIsOrderIndependentPartition(t *testing.T) {
	var texts []string
	for n := range 40 {
		texts = append(texts, shortlisttest.GenerateText(n))
	}
	dataset := shortlisttest.NewResumeSet(texts...)
	members := cluster.MembersFromResumes(dataset.Resumes, false)
	inOrder := cluster.New(dataset.Scorer, members)
	partition := func(p *cluster.Dataset, vigilance float64) (parts []string, size int) {
		result, _ := p.FindClusters(vigilance, "")
		for _, g := range append(result.Clusters, cluster.Cluster{IDs: result.Unclustered}) {
			parts, size = append(parts, fmt.Sprint(slices.Sorted(slices.Values(g.IDs)))), size+len(g.IDs)
		}
		return parts, size
	}
	property.Check(t, func(t *rapid.T) {
		vigilance := rapid.Float64Range(0.05, 1).Draw(t, "vigilance")
		expected, _ := partition(inOrder, vigilance)
		actual, size := partition(cluster.New(dataset.Scorer, rapid.Permutation(members).Draw(t, "order")), vigilance)
		if !slices.Equal(actual, expected) || size != len(members) {
			t.Fatalf("actual %v, expected %v", actual, expected)
		}
	})
}

func TestFindClustersReportsSmallDatasetAndInvalidVigilance(t *testing.T) {
	resumeSet := shortlisttest.NewResumeSet(shortlisttest.GenerateByTitle(11, "Accountant")...)
	dataset := cluster.New(resumeSet.Scorer, cluster.MembersFromResumes(resumeSet.Resumes, true))
	if g, _ := dataset.FindClusters(0.2, "resumes"); len(g.Clusters) > 0 || !strings.HasPrefix(g.Summary, "Too little data") || g.Unclustered[0] != "Candidate 1" {
		t.Errorf("actual %+v", g)
	}
	for _, tc := range []struct {
		name      string
		vigilance float64
	}{
		{"zero", 0},
		{"negative", -1},
		{"above one", 1.1},
		{"NaN", math.NaN()},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if _, err := dataset.FindClusters(tc.vigilance, ""); err == nil {
				t.Errorf("a vigilance of %g was accepted", tc.vigilance)
			}
		})
	}
}

func TestEmployersAreGroupedByTheirAdverts(t *testing.T) {
	scorer := shortlisttest.NewResumeSet().Scorer
	var adverts []advert.Parsed
	addAdvert := func(employer, title, text string) {
		adverts = append(adverts, advert.Parse(scorer.Index, advert.Advert{Employer: employer, Title: title, Text: "You must have " + text}))
	}
	for i := range 6 {
		addAdvert(fmt.Sprint("Clinic ", i), "Staff Nurse", "wound care and triage.")
		addAdvert(fmt.Sprint("CLINIC  ", i), "Registered Nurse", "patient care and medication administration.")
		addAdvert(fmt.Sprint("Inn ", i), "Chef", "menu planning, cooking and food safety.")
	}
	addAdvert("", "Chef", "cooking.")
	result, err := cluster.GroupEmployers(scorer, adverts, cluster.DefaultVigilance)
	if err != nil || !strings.HasPrefix(result.Summary, "12 of the 12 employers fall into 2 groups. No employer is named in 1 of the 19") {
		t.Fatalf("actual %+v, %v", result, err)
	}
	for _, g := range result.Clusters {
		if slices.ContainsFunc(g.IDs, func(id string) bool { return id[0] != g.IDs[0][0] }) {
			t.Errorf("%s holds %v", g.Name, g.IDs)
		}
	}
}

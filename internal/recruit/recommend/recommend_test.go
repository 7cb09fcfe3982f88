package recommend_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/recommend"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/testutil/property"
)

// Indexes 0 to 7 are accountants, 8 to 15 nurses and 16 to 23 chefs.
var (
	resumeSet   = shortlisttest.NewResumeSet(shortlisttest.GenerateByTitle(8, "Accountant", "Registered Nurse", "Chef")...)
	recommender = recommend.New(resumeSet.Scorer, resumeSet.Resumes)
)

func makeSaved(name, job string, members ...int) shortlist.Saved {
	list := shortlist.Saved{Name: name, Criteria: shortlist.Criteria{Query: score.Query{Designation: job}}}
	for _, m := range members {
		list.Members = append(list.Members, shortlist.Member{Fingerprint: resumeSet.Resumes[m].Fingerprint})
	}
	return list
}

func recommendByIndex(list shortlist.Saved, others ...shortlist.Saved) map[int]recommend.Recommendation {
	result, _ := recommender.Recommend(recommend.Request{Shortlist: list, Others: others, Top: 24})
	byPosition := map[int]recommend.Recommendation{}
	for _, r := range result.Resumes {
		byPosition[r.Number-1] = r
	}
	return byPosition
}

func TestRecommendReturnsHeldOutResumesWithReasons(t *testing.T) {
	found := recommendByIndex(makeSaved("", "", 8, 9, 10, 11))
	for m := 12; m < 16; m++ {
		if reasons := strings.Join(found[m].Reasons, " "); !strings.Contains(reasons, "with 4 of your 4.") || !strings.Contains(reasons, "Shares ") || found[m].Title != "Registered Nurse" {
			t.Errorf("nurse %d is %+v", m, found[m])
		}
	}
	if len(found) != 4 {
		t.Errorf("others than the nurses are recommended: %+v", found)
	}
}

func TestCooccurrenceWeighsMoreForSimilarJob(t *testing.T) {
	mine := makeSaved("Mine", "Accountant", 0, 1)
	found := recommendByIndex(mine, mine, makeSaved("Books", "Senior Accountant", 0, 1, 16), makeSaved("Ward", "Staff Nurse", 0, 1, 17), makeSaved("Apart", "Accountant", 18, 19))
	if found[16].Similarity < found[17].Similarity+10 || found[17].Similarity == 0 || found[18].Similarity > 0 {
		t.Fatalf("the chefs are %+v, %+v and %+v", found[16], found[17], found[18])
	}
	if near, far := found[16].Reasons[0], found[17].Reasons[0]; near != "Picked for “Books” alongside 2 of yours, for a similar job." || far != "Picked for “Ward” alongside 2 of yours." {
		t.Errorf("the reasons are %q and %q", near, far)
	}
}

func TestRecommendReportsTooFewResumes(t *testing.T) {
	small, _ := recommend.New(resumeSet.Scorer, resumeSet.Resumes[:11]).Recommend(recommend.Request{Shortlist: makeSaved("", "", 0, 1), Top: 5})
	short, _ := recommender.Recommend(recommend.Request{Shortlist: makeSaved("", "", 0, 0), Top: 5})
	for _, result := range []recommend.Result{small, short} {
		if len(result.Resumes) > 0 || !strings.HasPrefix(result.Summary, "Too little data") {
			t.Errorf("actual %+v", result)
		}
	}
}

func TestRecommendationsAreNewSortedExplainedAndAnonymized(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		members := rapid.SliceOfNDistinct(rapid.IntRange(0, 23), 2, 10, rapid.ID)
		selected, top := members.Draw(t, "picked"), rapid.IntRange(1, 30).Draw(t, "top")
		others := []shortlist.Saved{makeSaved("Other", "Chef", members.Draw(t, "other")...)}
		result, err := recommender.Recommend(recommend.Request{Shortlist: makeSaved("", "Chef", selected...), Others: others, Top: top, HideNames: true})
		if err != nil || len(result.Resumes) > top {
			t.Fatal(result, err)
		}
		before := 100.0
		for _, r := range result.Resumes {
			if slices.Contains(selected, r.Number-1) || r.Similarity > before || len(r.Reasons) == 0 || r.Name != "" || r.ID != shortlist.FormatAlias(r.Number) {
				t.Fatalf("actual %+v after a likeness of %g", r, before)
			}
			before = r.Similarity
		}
	})
}

package advert

import (
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// degreeWords holds the words that name a level in any context.
var degreeWords = map[string]resume.Level{
	"phd": resume.Doctorate, "doctorate": resume.Doctorate, "doctoral": resume.Doctorate, "jd": resume.Doctorate,
	"juris": resume.Doctorate, "master's": resume.Master, "masters": resume.Master, "msc": resume.Master, "mba": resume.Master,
	"mtech": resume.Master, "msn": resume.Master, "postgraduate": resume.Master, "bachelor's": resume.Bachelor,
	"bachelors": resume.Bachelor, "bachelor": resume.Bachelor, "baccalaureate": resume.Bachelor, "bsc": resume.Bachelor,
	"bs": resume.Bachelor, "btech": resume.Bachelor, "beng": resume.Bachelor, "bsn": resume.Bachelor, "bcom": resume.Bachelor,
	"associate's": resume.Diploma, "hnd": resume.Diploma, "hnc": resume.Diploma, "ged": resume.School,
	"gcse": resume.Secondary, "gcses": resume.Secondary, "gcse's": resume.Secondary,
}

var degreeNames = [...]string{
	resume.Secondary: "GCSEs", resume.School: "high school diploma", resume.Diploma: "associate degree or diploma",
	resume.Bachelor: "bachelor's degree", resume.Master: "master's degree", resume.Doctorate: "doctorate",
}

// detectDegree returns the level that token i names, or resume.NoLevel.
func (s *sentence) detectDegree(i int) resume.Level {
	word := s.fold(i)
	if s.is(i+1, ".") && len(word) <= 2 && i+2 < len(s.tokens) && s.tokens[i+2].Gap == 0 { // B.S., Ph.D., J.D.
		word += s.fold(i + 2)
	}
	isDegreeNext := s.contains(i+1, i+4, "degree", "phd") || s.is(i+1, "in", "of")
	switch word {
	case "ms", "ma", "master", "ba":
		if level := map[byte]resume.Level{'m': resume.Master, 'b': resume.Bachelor}[word[0]]; isDegreeNext || s.is(i+1, "/") {
			return level
		}
	case "associate", "associates":
		if s.is(i+1, "degree") {
			return resume.Diploma
		}
	case "advanced", "graduate":
		if s.is(i+1, "degree") {
			return resume.Master
		}
	case "high":
		if s.is(i+1, "school") && !s.is(i-1, "vocational") && !s.contains(i+2, i+4, "students", "teacher") {
			return resume.School
		}
	case "diploma":
		if s.is(i+1, "in") && !s.is(i-1, "school") {
			return resume.Diploma
		}
	case "degree":
		return s.detectPlainDegree(i)
	}
	return degreeWords[word]
}

// detectPlainDegree reads "a degree in law" as a bachelor's, but not "a high degree of care" or "master's degree".
func (s *sentence) detectPlainDegree(i int) resume.Level {
	for before := max(0, i-6); before < i; before++ {
		if !s.is(before, "degree") && s.detectDegree(before) != resume.NoLevel {
			return resume.NoLevel
		}
	}
	if s.is(i+1, "of", "to") || s.is(i-1, "360", "high", "some") {
		return resume.NoLevel
	}
	return resume.Bachelor
}

// extractEducation returns one requirement for each level (required or preferred) at which a degree is named.
func (s *sentence) extractEducation() (requirements []Requirement) {
	for i := range s.tokens {
		if !s.isOpen(i) || s.detectDegree(i) == resume.NoLevel {
			continue
		}
		r := Requirement{Kind: Education, Level: s.levels[i], Degree: s.detectDegree(i), Function: index.None}
		end := s.findEducationEnd(i)
		for j := i; j < end; j++ {
			if level := s.detectDegree(j); level != resume.NoLevel {
				r.Degree = min(r.Degree, level)
			}
		}
		r.Name = degreeNames[r.Degree]
		if r.Degree > resume.School {
			s.addSubjects(&r, i, end)
		}
		r.AcceptsRelated = s.contains(i, end, "related", "relevant", "similar", "comparable", "other", "equivalent")
		r.AcceptsExperience = s.contains(i, end+1, "or", "lieu") && s.contains(i, end, "experience")
		if r.AcceptsExperience {
			r.Name += ", or equivalent experience"
		}
		s.consume(i, end)
		requirements = append(requirements, r)
	}
	return requirements
}

// findEducationEnd returns the end of the phrase about the degree at token from.
func (s *sentence) findEducationEnd(from int) int {
	for i := from + 1; i < len(s.tokens); i++ {
		if months, start := s.parseDuration(i); months > 0 {
			return max(from+1, start)
		}
		if s.levels[i] != s.levels[from] || s.is(i, ";") || s.isNewClause(i) || s.hasClass(i, licenceNoun) {
			return i
		}
	}
	return len(s.tokens)
}

// isNewClause detects "with experience in" and "and strong knowledge of" at token i.
func (s *sentence) isNewClause(i int) bool {
	startsPhrase := s.hasClass(i+1, qualityNoun|fillerWord) || s.is(i+1, "a", "an", "at")
	return s.is(i, "with", "and", "plus") && startsPhrase && !s.contains(i+1, i+3, "related", "major", "relevant", "equivalent")
}

const maxSubjectWords = 4

// addSubjects reads the list after "in", as in "a degree in Accounting, Finance or a related field".
func (s *sentence) addSubjects(r *Requirement, from, end int) {
	start := from
	for start < end && !s.is(start, "in") {
		start++
	}
	for i := start + 1; i <= end; i++ {
		if i < end && !s.is(i, ",", "/", "or", "and", "(", ")", "from", "with", ".", "is", "by") {
			continue
		}
		first, last := s.trimPadding(start+1, i, paddingWord|genericNoun)
		if count := countWords(s.tokens[first:last]); count > 0 && count <= maxSubjectWords && s.detectDegree(first) == resume.NoLevel {
			r.Phrases, r.Keywords = append(r.Phrases, s.span(first, last)), append(r.Keywords, s.listKeywords(first, last)...)
		}
		if start = i; i < end && (s.is(i, "from", "with", "is", "by", "(") || s.tokens[i].Is('.')) {
			break
		}
	}
	if len(r.Phrases) == 0 && s.is(from, "bsn", "msn") {
		r.Phrases = []string{"nursing"}
	}
	if len(r.Phrases) > 0 {
		r.Name += " in " + joinAlternatives(r.Phrases)
	}
}

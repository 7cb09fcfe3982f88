package resume

import "slices"

// HaveSameFields reports whether two resumes have the same name, e-mail address, phone number, jobs and degrees.
func HaveSameFields(a, b *Document) bool {
	aDetails, bDetails := a.Details(), b.Details()
	return a.Name == b.Name && aDetails.Email == bDetails.Email && aDetails.Phone == bDetails.Phone &&
		slices.EqualFunc(a.Jobs, b.Jobs, func(a, b Job) bool {
			return a.Title == b.Title && a.Employer == b.Employer && a.Period == b.Period
		}) &&
		slices.EqualFunc(a.Education, b.Education, func(a, b Degree) bool {
			return a.Name == b.Name && a.Institution == b.Institution && a.Period == b.Period
		})
}

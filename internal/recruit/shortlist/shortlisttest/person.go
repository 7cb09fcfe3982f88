package shortlisttest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// GenerateIdentifiableResume returns an accountant's resume with identifiers in random forms and positions, and the
// substrings that an anonymized output must not contain.
func GenerateIdentifiableResume(seed uint64) (text string, secrets []string) {
	random := rand.New(rand.NewPCG(seed, 3))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	given, surname := pick("Zenobia", "Thaddeus", "Ysolde"), pick("Quarrington", "O'Hallorane", "Brændström")
	identifiers := []string{
		pick("+44 7700 908642", "(614) 555-8642", "614.555.8642", "07700908642"),
		pick("4417 Alderney Street, Columbus, OH 43004", "4417 Alderney Road", "Address: 4417 Alderney Lane, Apt 2"),
		pick("@ledgerfox", "Twitter: ledgerfox_9", "Skype: ledgerfox.live", "linkedin.com/in/ledgerfox"),
		pick("Date of birth: 23 March 1971", "born 23/03/1971", "DOB 1971-03-23"),
	}
	random.Shuffle(len(identifiers), func(i, j int) { identifiers[i], identifiers[j] = identifiers[j], identifiers[i] })
	inHeader := random.IntN(len(identifiers) + 1)
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s\nzq%d@example.com | +1 202 555 9753\n%s\n\nEXPERIENCE\nAccountant, Larkfield Group, Jan 2015 - Present\n",
		given, surname, seed%1000, strings.Join(identifiers[:inHeader], pick("\n", " | ")))
	for i, identifier := range identifiers[inHeader:] {
		fmt.Fprintf(&out, "- %s handled the %s every month (%s) for the group.\n",
			given, []string{"payroll", "general ledger", "accounts payable", "budgeting"}[i], identifier)
	}
	fmt.Fprintf(&out, "- Prepared financial statements for 1,200 suppliers in 2019-2021.\n\n%s Dr Ottoline Pemberwick, 0113 496 7531\n",
		pick("REFERENCES\n", "Referees\n", "Referee:"))
	return out.String(), []string{given, surname, "@example", "9753", "8642", "Alderney", "43004", "ledgerfox", "1971", "Pemberwick", "7531"}
}

// Package property runs property-based tests with a fixed seed, so that every run tests the same inputs.
package property

import (
	"flag"

	"pgregory.net/rapid"
)

// Check is rapid.Check with seed 1, unless -rapid.seed or RAPID_SEED sets another seed.
func Check(t rapid.TB, test func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, test)
}

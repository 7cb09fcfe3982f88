package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"skillcube/internal/recruit/shortlist/shortlisttest"
)

func TestHideNamesLeaksNothingFromAnyCommand(t *testing.T) {
	advert := writeTempFile(t, "advert.txt", "Accountant\nYou must have payroll, general ledger and budgeting experience.")
	t.Chdir(t.TempDir())
	files, secrets := map[string]string{"secretfile-empty.txt": ""}, []string{"secretfile"}
	for seed := range uint64(40) {
		text, more := shortlisttest.GenerateIdentifiableResume(seed)
		files[fmt.Sprintf("secretfile-%d.txt", seed)], secrets = text, append(secrets, more...)
	}
	for name, text := range files {
		if err := errors.Join(os.MkdirAll("in", 0o700), os.WriteFile(filepath.Join("in", name), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	runCommand(t, "library add talent in")
	runCommand(t, "shortlist talent --top 3 --save all")
	for _, command := range []string{
		"shortlist talent --top 40 --min-age 18 --min-education diploma --advert " + advert, "shortlist talent --top 40 --csv",
		"shortlist talent --top 40 --html", "shortlist talent --top 40 --query handled",
		"library show talent secretfile", "library saved talent all", "library saved talent", "recommend talent --shortlist all",
		"groups in", "discover in", "fair in --adverts " + advert,
	} {
		for _, format := range []string{"", " --json"} {
			line := strings.Replace(command, "secretfile", "in/secretfile-1.txt", 1) + " --hide-names" + format
			t.Run(line, func(t *testing.T) {
				out := captureOutput(t, line)
				for _, secret := range secrets {
					if strings.Contains(out, secret) || strings.Contains(out, "unknown flag") {
						t.Fatalf("%q shows in:\n%s", secret, out)
					}
				}
			})
		}
	}
}

// captureOutput returns what a command prints on both streams, followed by its error.
func captureOutput(t *testing.T, line string) string {
	t.Helper()
	out, err := os.CreateTemp(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdout, stderr *os.File) { os.Stdout, os.Stderr = stdout, stderr }(os.Stdout, os.Stderr)
	defer out.Close()
	os.Stdout, os.Stderr = out, out
	var cli commands
	command, runErr := kong.Must(&cli, kong.Vars{"version": ""}).Parse(strings.Fields(line))
	if runErr == nil {
		runErr = command.Run(&cli.globals)
	}
	printed, err := os.ReadFile(out.Name())
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(string(printed), runErr)
}

func TestIndexBuildReplacesOnlyAnIndex(t *testing.T) {
	const table = "title,description\nChef,Plan menus and keep the kitchen clean\nNurse,Give wound care\nClerk,Run the payroll\n"
	adverts, out := writeTempFile(t, "adverts.csv", table), filepath.Join(t.TempDir(), "ours.index")
	assertOutputContains(t, "index build --adverts "+adverts+" --out "+adverts, "is not a match index")
	if data, err := os.ReadFile(adverts); err != nil || string(data) != table {
		t.Errorf("the input is now %q, %v", data, err)
	}
	for range 2 {
		printed := captureOutput(t, "index build --adverts "+adverts+" --out "+out)
		if !strings.Contains(printed, "(3)") || !strings.HasSuffix(printed, "<nil>") {
			t.Errorf("expected three adverts and no error in:\n%s", printed)
		}
	}
}

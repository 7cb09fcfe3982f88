package csvtable_test

import (
	"fmt"
	"slices"
	"testing"

	"skillcube/internal/text/csvtable"
)

func countColumnsIfHeader(row []string) int {
	if slices.Contains(row, "name") {
		return len(row)
	}
	return 0
}

func TestRowsAreIndependentOfTheCSVDialect(t *testing.T) {
	for _, text := range []string{
		"name,job\nAda,\"Chef, pastry\"\nBo\n",
		"\ufeffStaff;\r\n;\r\nname;job\r\nAda;Chef, pastry\r\n;\r\nBo;\r\n",
		"name\tjob\rAda\tChef, pastry\rNAME\tJOB\rBo\t",
		"name| job\nAda | \"Chef, pastry\"\nBo||",
	} {
		var actual []string
		for row := range csvtable.Open(text, countColumnsIfHeader).Rows() {
			actual = append(actual, fmt.Sprint(row.Cell(0), "/", row.Cell(1), "/", row.Err))
		}
		if expected := []string{"Ada/Chef, pastry/<nil>", "Bo//<nil>"}; !slices.Equal(actual, expected) {
			t.Errorf("%q gave %q", text, actual)
		}
	}
}

func TestARowWithExtraCellsHasAnErrorAndItsLine(t *testing.T) {
	rows := slices.Collect(csvtable.Open("Staff\nname,job\nAda,Chef, pastry\nBo,Baker", countColumnsIfHeader).Rows())
	if len(rows) != 2 || rows[0].Line != 3 || rows[0].Err == nil || rows[1].Err != nil {
		t.Errorf("got %+v", rows)
	}
}

func TestOpenReturnsNilWithoutAHeader(t *testing.T) {
	if actual := csvtable.Open("Ada,Chef\n", countColumnsIfHeader); actual != nil {
		t.Errorf("got %+v", actual)
	}
}

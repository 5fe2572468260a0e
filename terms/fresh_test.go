package terms_test

import (
	"fmt"
	"testing"

	"medtolk/terms"
)

func TestMatchesFollowApprovalsAndWithdrawals(t *testing.T) {
	m := train(t, terms.Data{To: "sv", Approved: pairs("sv", "Cyst of liver = Cysta i levern", "Cyst of lung = Cysta i lungan"),
		Others: pairs("sv", "Pain of foot = Smärta i foten")}, terms.FastSettings)
	approve := func(row string) func() {
		return func() { m.Approve(terms.File{Name: "review", Entries: pairs("sv", row)[0].Entries}) }
	}
	withdraw := func(term string) func() { return func() { m.Withdraw(term) } }
	for i, step := range []struct {
		do               func()
		term             string
		threshold, limit int
		want             string
	}{
		{nil, " Cyst  of liver", 100, 5, "Cysta i levern (pairs, true) "},
		{nil, "Cyst of lung", 50, 5, "Cysta i lungan (pairs, true) Cysta i levern (pairs, true) "},
		{nil, "Cyst of lung", 50, 1, "Cysta i lungan (pairs, true) "},
		{approve("Cyst of liver = Levercysta"), "Cyst of liver", 100, 5, "Levercysta (review, true) Cysta i levern (pairs, false) "},
		{withdraw("CYST  of liver"), "Cyst of liver", 100, 5, ""},
		{nil, "Cyst of liver", 50, 5, "Cysta i lungan (pairs, true) "},
		{approve("Cyst of liver = Hepatisk cysta"), "Cyst of liver", 100, 1, "Hepatisk cysta (review, true) "},
		{withdraw("Cyst of lung"), "Cyst of lung", 100, 5, ""},
		{withdraw("Pain of foot"), "Pain of foot", 100, 5, "Smärta i foten (pairs, false) "}, // another terminology's, so never approved
	} {
		if step.do != nil {
			step.do()
		}
		got := ""
		for _, match := range m.Matches(step.term, step.threshold, step.limit) {
			got += fmt.Sprintf("%s (%s, %v) ", match.Target, match.File, match.Approved)
		}
		if got != step.want {
			t.Errorf("step %d, %s: got %q, want %q", i, step.term, got, step.want)
		}
	}
}

func TestAWithdrawnApprovalNoLongerShapesDrafts(t *testing.T) {
	m := sampleModel(t)
	m.Approve(pairs("fr", "Cyst of liver = Kyste hépatique", "Fracture of scapula = Fracture de l'omoplate")[0])
	m.Withdraw("Cyst of liver")
	expect(t, m, terms.Best, "Cyst of liver = Kyste du foie", "Benign tumor of scapula = Tumeur bénigne de l'omoplate")
}

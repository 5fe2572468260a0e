package store

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"medtolk/catalog"
)

func TestSearchFoldsAsEachLanguageDoes(t *testing.T) {
	onBoth(t, func(base *fixture) {
		for _, c := range []struct {
			language           catalog.Language
			term, finds, fails string
		}{
			{"sv", "Öra, armé", "öra|ÖRA|o\u0308ra|arme", "ora"},
			{"es", "año médico", "AÑO|medico|méd", "ano"},
			{"fr", "l’œdème du cœur", "oedeme|COEUR|l'œd", "oeil"},
			{"de", "Füße", "fusse|FÜSSE|füß", "fuchs"},
			{"tr", "İlaç göğüs ışık", "ilaç|İLAÇ|göğ|IŞIK", "ilac|gogus"},
			{"ar", "أَلَم القلب", "ألم|الم|القل", "قلم"},
			{"hi", "दिल", "दिल", "दल|दाल"},
			{"zh", "急性心肌梗死", "心肌|梗死|心|心肌梗死", "心梗|肺"},
			{"ja", "胃がん", "がん|胃が", "かん"},
			{"ko", "심근경색", "심근경|심근경색", "경색증"},
			{"de", "Rh+ 50% B12", "rh+|50 %|b12", "5|500|rh=|b1"},
		} {
			f := base.another(c.language)
			f.load("id Sjögren")
			f.approve("id", c.term)
			for query := range strings.SplitSeq(c.finds+"|sjogren|SJÖ", "|") {
				f.want(c.term+" by "+query, f.found(query), "id")
			}
			for query := range strings.SplitSeq(c.fails, "|") {
				f.want(c.term+" by "+query, f.found(query), "")
			}
		}
	})
}

func TestSearch(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.another("sv").load("9 Heart")
		f.load("1 Heart and lung", "2 Heart", "3 Lung or 2", "4 Heartburn")
		f.approve("2", "hjärta")
		f.approve("1", "hjärta och lunga")
		f.approve("3", "lunga")
		for query, want := range map[string]string{
			"heart": "2 4 1", "lung hea": "1", "he": "", "lung": "3 1", " 2 ": "2 3", "": "",
			"heart OR lung": "", "heart AND lung": "1", "NOT heart": "", "NEAR(heart lung)": "", `"heart`: "2 4 1", "h*": "", "*": "", "-lung": "3 1",
			"document:heart": "", "heart' & !'lung": "1", "heart | lung": "", `heart\`: "2 4 1", "'; DROP TABLE words; --": "", "%": "", "?": "",
			"hea\x00rt": "2 4 1", "\xff": "", "\u0301": "", strings.Repeat("心x ", 5000): "", strings.Repeat("x", 5000): "",
		} {
			f.want(query[:min(40, len(query))], f.found(query), want)
		}
		f.want("whole words that fill the page", codesOf(must(f.Search(f.ctx, f.p, Filter{}, Search{Query: "heart", Limit: 2}))), "2 1")
		f.want("limit", codesOf(must(f.Search(f.ctx, f.p, Filter{}, Search{Query: "lung", Limit: 1}))), "3")
		for query, want := range map[string]string{"hjärta": "2 1", "hjärt": "", "heart": ""} {
			f.want("target "+query, codesOf(must(f.Search(f.ctx, f.p, Filter{}, Search{Query: query, TargetOnly: true, Limit: 9}))), want)
		}
	})
}

func TestSearchFillsAPageWithTheShortest(t *testing.T) {
	onBoth(t, func(f *fixture) {
		var rows, shortestFirst []string
		for length := range 60 {
			code := strconv.Itoa(length)
			rows, shortestFirst = append(rows, code+" Lung "+strings.Repeat("x", length+1)), append(shortestFirst, code)
		}
		slices.Reverse(rows)
		f.load(rows...)
		for limit := 1; limit <= len(rows); limit++ {
			f.want("page", codesOf(must(f.Search(f.ctx, f.p, Filter{}, Search{Query: "lun", Limit: limit}))), strings.Join(shortestFirst[:limit], " "))
		}
	})
}

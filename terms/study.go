package terms

import (
	"context"
	"slices"

	"medtolk/catalog"
	"medtolk/terms/phrasal"
)

// studyThreshold is the lowest memory match that the study let through.
const studyThreshold = 30

// Study drafts the entries with the systems of the 2008 study: the memory, the learned dictionary word by word,
// and untuned SMT alone, with the dictionary, and with the dictionary weighted by frequency. If the data has a
// general dictionary, that drafts word by word too, as InterTran did. The model is that of the first systems.
func Study(ctx context.Context, data Data, entries []catalog.Entry, progress Progress) ([]System, *Model, error) {
	general := Data{From: data.From, To: data.To, Dictionary: data.Dictionary, WordLists: data.WordLists}
	data.Others, data.Approved, data.Dictionary, data.Dev = slices.Concat(data.Approved, data.Others), nil, nil, nil
	var systems []System
	var plain *Model
	for _, setUp := range []struct {
		name        string
		joining     phrasal.Joining
		byFrequency bool
	}{{"smt", phrasal.JoinNone, false}, {"smt + dictionary", phrasal.JoinBoth, false}, {"smt + weighted dictionary", phrasal.JoinBoth, true}} {
		settings := StudySettings
		settings.Joining, settings.WeighByFrequency = setUp.joining, setUp.byFrequency
		done := progress.stage("training: " + setUp.name)
		m, _, err := Train(ctx, data, settings, nil)
		if err != nil {
			return nil, nil, err
		}
		if done(1); plain == nil {
			plain = m
			systems = append(systems,
				m.System(string(Memory), entries, Request{Engine: Memory, Threshold: studyThreshold}, progress),
				m.System(string(Dictionary), entries, Request{Engine: Dictionary}, progress))
		}
		systems = append(systems, m.System(setUp.name, entries, Request{Engine: SMT}, progress))
	}
	if len(general.Dictionary) > 0 {
		m, _, err := Train(ctx, general, StudySettings, nil)
		if err != nil {
			return nil, nil, err
		}
		systems = append(systems, m.System("general dictionary", entries, Request{Engine: Dictionary}, progress))
	}
	return systems, plain, nil
}

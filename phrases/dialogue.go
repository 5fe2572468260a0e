package phrases

import "medtolk/parallel"

// A Turn is an utterance. Turns in a row with the same Dialogue make one; without a name, each stands alone.
type Turn struct {
	Utterance, Dialogue string
	Heard               *Heard // of a recording, in place of the utterance
}

func (m *Model) matchTurn(turn Turn, request Request) (Result, error) {
	if turn.Heard != nil {
		return m.MatchHeard(*turn.Heard, request)
	}
	return m.Match(turn.Utterance, request)
}

// MatchTurns gives emit the result of each turn, in order, and stops at its first error. Within a dialogue,
// it takes each first proposal that is not rejected as approved, and so as the context of the next turn.
func (m *Model) MatchTurns(turns []Turn, request Request, emit func(at int, result Result, err error) error) error {
	type span struct{ first, end int }
	type answer struct {
		result Result
		err    error
	}
	var dialogues []span
	for at, turn := range turns {
		if at == 0 || turn.Dialogue == "" || turn.Dialogue != turns[at-1].Dialogue {
			dialogues = append(dialogues, span{first: at})
		}
		dialogues[len(dialogues)-1].end = at + 1
	}
	return parallel.Stream(dialogues, func(_ int, d span) (answers []answer) {
		request := request
		for _, turn := range turns[d.first:d.end] {
			result, err := m.matchTurn(turn, request)
			answers, request.Previous = append(answers, answer{result, err}), result.Proposal()
		}
		return answers
	}, func(at int, answers []answer) error {
		for i, a := range answers {
			if err := emit(dialogues[at].first+i, a.result, a.err); err != nil {
				return err
			}
		}
		return nil
	})
}

#!/usr/bin/env python3
"""Prints metric/testdata/sacrebleu.json: random small corpora with sacreBLEU's scores for them."""
import json
import random
import re

import sacrebleu

WORDS = "Fracture of the left l’os pseudo-épiphyse , ( ) 2.5 mg höft a b c d".split()
rng = random.Random(1)


def words(text):
    return " ".join(re.findall(r"\w+|[^\w\s]", text.lower().replace("’", "'")))


def spoil(reference):
    draft = [rng.choice(WORDS) if rng.random() < 0.2 else w for w in reference if rng.random() > 0.1]
    for _ in range(rng.randrange(3)):
        a, b, c = sorted(rng.randint(0, len(draft)) for _ in range(3))
        draft = draft[:a] + draft[b:c] + draft[a:b] + draft[c:]
    return draft + rng.choices(WORDS, k=rng.choice([0, 0, 1, 3]))


cases = []
for longest in [2] * 15 + [6] * 35 + [16] * 25 + [70] * 5:
    references = [rng.choices(WORDS, k=rng.randint(1, longest)) for _ in range(rng.randint(1, 4))]
    case = {"drafts": [" ".join(spoil(r)) for r in references], "references": [" ".join(r) for r in references]}
    corpus = [words(d) for d in case["drafts"]], [[words(r) for r in case["references"]]]
    bleu = sacrebleu.corpus_bleu(*corpus, tokenize="none", force=True)
    scores = [bleu.score, *bleu.precisions, bleu.bp, sacrebleu.corpus_chrf(*corpus).score, sacrebleu.corpus_ter(*corpus).score]
    cases.append(json.dumps({**case, "scores": [round(s, 4) for s in scores]}, ensure_ascii=False))
print("[\n" + ",\n".join(cases) + "\n]")

"""Prints neural/bert/testdata/vectors.json: the publisher's vectors for a few sentences, by transformers in float32."""
import json

import torch
from transformers import AutoModel, AutoTokenizer

SENTENCES = [
    "Does it hurt when I press here?",
    "um, any fever",
    "Est-ce que la douleur descend jusque dans la jambe gauche quand vous toussez ?",
    "Take 2.5 ml every eight hours, and come back on Tuesday if the rash has not gone by then.",
    "هل تشعرين بألم في الصدر؟",
]
cases = {}
for name in ["all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2"]:
    tokenizer, model = (kind.from_pretrained("sentence-transformers/" + name) for kind in (AutoTokenizer, AutoModel))
    with torch.no_grad():
        means = [model(**tokenizer(s, return_tensors="pt")).last_hidden_state[0].mean(0) for s in SENTENCES]
    cases[name] = {s: [round(x, 3) for x in (m / m.norm()).tolist()] for s, m in zip(SENTENCES, means)}
print(json.dumps(cases, ensure_ascii=False, separators=(",", ":")))

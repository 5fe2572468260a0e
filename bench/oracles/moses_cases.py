#!/usr/bin/env python3
"""Writes the stored outputs of KenLM and of Moses' phrase scoring, for random text. MOSES names an installed Moses."""
import gzip
import json
import os
import pathlib
import random
import re
import subprocess
import tempfile

MOSES = pathlib.Path(os.environ["MOSES"])
ROOT = pathlib.Path(__file__).resolve().parents[2]
rng = random.Random(1)


def run(*command, text=""):
    return subprocess.run([str(part) for part in command], input=text, text=True, capture_output=True, check=True).stdout


def sentence():
    words = [0]
    for _ in range(rng.randint(1, 7)):
        words.append((words[-1] * 7 + int(rng.paretovariate(0.7))) % 120)
    return " ".join(map(str, words[1:]))


def kenlm(folder):
    training = [sentence() for _ in range(500)]
    queries = [sentence() for _ in range(40)] + training[:10] + ["999", "1 999 8"]
    scores = {}
    for order in (2, 3, 6):
        (folder / "lm").write_text(run(MOSES / "bin/lmplz", "-o", order, "-S", "100M", "--discount_fallback", text="\n".join(training) + "\n"))
        output = run(MOSES / "bin/query", folder / "lm", text="\n".join(queries) + "\n")
        scores[order] = [float(total) for total in re.findall(r"Total: (\S+)", output)]
    (ROOT / "terms/ngram/testdata/kenlm.json").write_text(json.dumps({"training": training, "queries": queries, "log10": scores}) + "\n")


def phrase_table(folder):
    rows = []
    for _ in range(30):
        source = [rng.randrange(12) for _ in range(rng.randint(1, 5))]
        # The words 0 and 1 have no translation, 2 has two words, and "x" translates nothing.
        target = [(f"t{w}{rng.choice('aab')}{k}", i) for i, w in enumerate(source) for k in range(0 if w < 2 else 1 + (w == 2))]
        if len(target) > 1 and rng.random() < 0.5:
            at = rng.randrange(len(target) - 1)
            target[at : at + 2] = reversed(target[at : at + 2])
        if target and rng.random() < 0.3:
            target.insert(rng.randrange(len(target) + 1), ("x", None))
        if target:
            links = sorted((i, j) for j, (_, i) in enumerate(target) if i is not None)
            rows.append([" ".join(f"s{w}" for w in source), " ".join(w for w, _ in target), " ".join(f"{i}-{j}" for i, j in links)])
    for column, name in enumerate(["c.s", "c.t", "links.given"]):
        (folder / name).write_text("".join(row[column] + "\n" for row in rows))
    (folder / "model").mkdir()
    run(MOSES / "scripts/training/train-model.perl", "-root-dir", folder, "-corpus", folder / "c", "-f", "s", "-e", "t",
        "-external-bin-dir", folder, "-lm", f"0:3:{folder}/lm:8", "-first-step", 4, "-last-step", 6, "-alignment-file", folder / "links", "-alignment", "given", "-max-phrase-length", 3)
    fields = [line.split(" ||| ") for line in gzip.open(folder / "model/phrase-table.gz", "rt")]
    table = {f"{f[0]} → {f[1]}": [float(score) for score in f[2].split()] for f in fields}
    (ROOT / "terms/smt/testdata/moses.json").write_text(json.dumps({"rows": rows, "table": table}, ensure_ascii=False) + "\n")


with tempfile.TemporaryDirectory() as scratch:
    kenlm(pathlib.Path(scratch))
    phrase_table(pathlib.Path(scratch))

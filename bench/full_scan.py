#!/usr/bin/env python3
"""Prints the seconds that RapidFuzz takes to compare every query with every source, then each query's best score."""
import sys
import time

from rapidfuzz import distance, process

sources, queries = (open(path, encoding="utf-8").read().lower().split("\n")[:-1] for path in sys.argv[1:3])
best = []
start = time.perf_counter()
for at in range(0, len(queries), 2000):
    scores = process.cdist(
        queries[at : at + 2000], sources, scorer=distance.Levenshtein.normalized_similarity, score_cutoff=0.75 - 1e-6, workers=-1
    )
    best.extend(scores.max(axis=1))
print(time.perf_counter() - start, *best, sep="\n")

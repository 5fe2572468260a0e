#!/usr/bin/env python3
"""Prints neural/tokenizer/testdata/tokenizers.json: the ids that the tokenizers library gives, for tiny and published tokenizers.

With a file of lines as its argument, and then any models on the hub, it prints a larger oracle for `go test ./neural/tokenizer -oracle FILE`.
"""
import base64
import json
import struct
import sys
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODELS = ["sentence-transformers/all-MiniLM-L6-v2", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"]
SENTENCES = [
    "Does the pain spread to your left arm?", "Avez-vous déjà eu une hémorragie méningée\u00a0?", "Take 2.5 mg/kg (½ tablet) at 38,5 °C; don't stop.",
    "Har du ont i höften?", "İlaç ALDINIZ MI? ΠΟΝΟΣ Straße", "У вас болит голова?", "هل تشعر بألم في صدرك؟", "क्या आपको बुख़ार है?", "ሕማም ኣለካ ድዩ?",
    "你哪里疼？ｶﾞｰｾﾞ", "어디가 아프세요?", "เจ็บตรงไหน", "Ba\u0323n co\u0301 đau không?", "ﬁèvre 🤒👩\u200d⚕\ufe0f\U00013000\U00013001", "a" * 101,
    " a\t\r\nb\x00\u200b\ufffd  ▁c ", "a [MASK] b <mask> c<s>", "a\u061db\u07fdc", "",
]
SCRAPS = [
    "ab abc abab cab", "AB Áb a\u0301b İ", "a,b+c 骨a", "aaaaa aaaaaaaaa", " a  b\t\nc  ", "a▁b ▁ ▁▁c", "axyb x y", "a's b'x 12a", "a\x00\u200bb éé",
    "a <m> b<m><m>> c", "a <r>  b", "cc acc cc_ (cc)", "Ca CA ca", "a<unk>x", "",
]


def added(vocabulary):
    tokens = [("<m>", "lstrip", "special"), ("<m>>",), ("<r>", "rstrip"), ("cc", "single_word"), ("Ca", "normalized")]
    flags = ["single_word", "lstrip", "rstrip", "normalized", "special"]
    return [{"id": len(vocabulary) + i, "content": token[0], **{f: f in token for f in flags}} for i, token in enumerate(tokens)]


def char_map(old, new):
    """A precompiled normaliser that replaces one ASCII character."""
    units = [0] * 512
    units[0], units[256 ^ ord(old)], units[ord(old)] = 256 << 10, 256 << 10 | 1 << 8 | ord(old), 1 << 31
    return base64.b64encode(struct.pack("<513I", 2048, *units) + new.encode() + b"\0").decode()


def tiny(model, normalizer, pre_tokenizer, post_processor=None, decoder=None):
    return {"version": "1.0", "added_tokens": added(model["vocab"]), "normalizer": normalizer, "pre_tokenizer": pre_tokenizer,
            "post_processor": post_processor, "decoder": decoder, "model": model}


def numbered(pieces):
    return {piece: i for i, piece in enumerate(pieces.split())}


def word_piece(lower):
    model = {"type": "WordPiece", "unk_token": "<unk>", "continuing_subword_prefix": "##", "max_input_chars_per_word": 8,
             "vocab": numbered("<unk> <s> </s> a b c i A Á ab ##a ##b ##c ##ab , 骨")}
    normalizer = {"type": "BertNormalizer", "clean_text": True, "handle_chinese_chars": True, "strip_accents": None, "lowercase": lower}
    return tiny(model, normalizer, {"type": "BertPreTokenizer"}, {"type": "BertProcessing", "cls": ["<s>", 1], "sep": ["</s>", 2]})


def unigram(scheme):
    scores = {"<unk>": 0, "▁": -2, "a": -2, "b": -2, "c": -3, "▁a": -3, "ab": -1.5, "▁ab": -5, "aa": -4, "bc": -1, "xy": -30}
    model = {"type": "Unigram", "unk_id": 0, "vocab": list(scores.items())}
    return tiny(model, {"type": "Precompiled", "precompiled_charsmap": char_map("A", "ab")},
                {"type": "Metaspace", "replacement": "▁", "prepend_scheme": scheme, "split": True})


def byte_pair(prefix):
    merges = ["a a", "a b", "Ġ ab", "Ġ Ġ", "aa a", "' s", "' x", "2 a", "Ġ b", "Ã ©"]
    model = {"type": "BPE", "vocab": numbered("<s> </s> a b c s x 1 2 ' Ġ Ċ Ã © " + " ".join(m.replace(" ", "") for m in merges)),
             "merges": [m.split() for m in merges] if prefix else merges}
    level = {"type": "ByteLevel", "add_prefix_space": prefix, "trim_offsets": True}
    return tiny(model, None, level, {**level, "type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 1]}, level)


def record(name, source, texts, stored):
    tokenizer = Tokenizer.from_str(source)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    cases = [{"text": text, "ids": tokenizer.encode(text).ids} for text in texts]
    if (json.loads(source)["decoder"] or {}).get("type") == "ByteLevel":
        cases = [{**case, "decoded": tokenizer.decode(case["ids"])} for case in cases]
    return json.dumps({"name": name, **({"tokenizer": json.loads(source)} if stored else {}), "cases": cases}, ensure_ascii=False)


TINY = {"uncased": word_piece(True), "cased": word_piece(False), "unigram": unigram("always"), "unigram-bare": unigram("never"),
        "bpe": byte_pair(False), "bpe-prefix": byte_pair(True)}
lines = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if sys.argv[1:] else []
records = [record(name, json.dumps(source), lines or SCRAPS, True) for name, source in TINY.items()]
for model in sys.argv[2:] or MODELS:
    records.append(record(model, Path(hf_hub_download(model, "tokenizer.json")).read_text(encoding="utf-8"), lines or SENTENCES, model not in MODELS))
print("[\n" + ",\n".join(records) + "\n]")

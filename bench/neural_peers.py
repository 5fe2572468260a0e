"""Times the peers of the neural engine, and prints a line for each: its name, and its figures.

neural_peers.py encode MODEL TEXTS WORK   milliseconds for one text, and texts a second in batches
neural_peers.py train BATCHES             target tokens a second, for the Transformer and the batches of engine.go
"""
import json
import os
import statistics
import sys
import time

import torch

CORES = os.cpu_count()


def encode(folder, path, work):
    import ctranslate2
    import numpy
    import onnxruntime
    import transformers
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from onnxruntime.transformers import optimizer
    from tokenizers import Tokenizer

    texts = open(path, encoding="utf-8").read().splitlines()
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.no_padding()
    model = transformers.AutoModel.from_pretrained(folder, attn_implementation="eager").eval()
    ctranslate2.converters.TransformersConverter(folder).convert(f"{work}/ct2", quantization="int8", force=True)
    encoder = ctranslate2.Encoder(f"{work}/ct2", compute_type="int8", intra_threads=CORES)

    class States(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = model

        def forward(self, ids, mask):
            return self.model(input_ids=ids, attention_mask=mask).last_hidden_state

    example, axes = torch.ones(2, 8, dtype=torch.long), {0: "batch", 1: "length"}
    torch.onnx.export(States().eval(), (example, example.clone()), f"{work}/plain.onnx", input_names=["ids", "mask"], dynamic_axes={"ids": axes, "mask": axes}, dynamo=False)
    fused = optimizer.optimize_model(f"{work}/plain.onnx", "bert", model.config.num_attention_heads, model.config.hidden_size)
    fused.save_model_to_file(f"{work}/fused.onnx")
    quantize_dynamic(f"{work}/fused.onnx", f"{work}/int8.onnx", weight_type=QuantType.QInt8, extra_options={"DefaultTensorType": 1})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = CORES
    session = onnxruntime.InferenceSession(f"{work}/int8.onnx", options)

    def by_onnx(rows):
        longest = max(map(len, rows))
        ids = numpy.array([r + [0] * (longest - len(r)) for r in rows])
        return session.run(None, {"ids": ids, "mask": numpy.array([[1] * len(r) + [0] * (longest - len(r)) for r in rows])})[0]

    for name, states in [("CTranslate2", lambda rows: numpy.array(encoder.forward_batch(rows).last_hidden_state)), ("ONNX Runtime", by_onnx)]:
        times = []
        for text in texts[:300]:
            start = time.perf_counter()
            states([tokenizer.encode(text).ids]).mean(1)
            times.append(1000 * (time.perf_counter() - start))
        start = time.perf_counter()
        rows = sorted((e.ids for e in tokenizer.encode_batch(texts)), key=len)  # so that there is little padding
        for at in range(0, len(rows), 32):
            states(rows[at:at + 32]).mean(1)
        print(name, statistics.median(times), len(texts) / (time.perf_counter() - start), sep="\t")


def train(path):
    task = json.load(open(path))
    shape = task["Shape"]
    width = shape["Width"]

    class Network(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.tokens, self.positions = torch.nn.Embedding(shape["Tokens"], width), torch.nn.Embedding(97, width)
            self.stacks = torch.nn.Transformer(width, shape["Heads"], shape["EncoderLayers"], shape["DecoderLayers"], shape["Inner"],
                                               shape["Dropout"], "gelu", batch_first=True, norm_first=True)
            for layer in [*self.stacks.encoder.layers, *self.stacks.decoder.layers]:  # ours drops out only what it adds to the residual
                layer.dropout.p = 0
            for module in self.modules():
                if isinstance(module, torch.nn.MultiheadAttention):
                    module.dropout = 0

        def forward(self, source, target):
            def embed(ids):
                return self.tokens(ids) + self.positions.weight[:ids.shape[1]]
            causal = torch.nn.Transformer.generate_square_subsequent_mask(target.shape[1])
            states = self.stacks(embed(source), embed(target), tgt_mask=causal, tgt_is_causal=True, src_key_padding_mask=source == 0, memory_key_padding_mask=source == 0)
            return states @ self.tokens.weight.T

    def padded(rows):
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(r) for r in rows], batch_first=True)

    batches = [(padded([p[0] + [2] for p in batch]), padded([[1] + p[1] + [2] for p in batch])) for batch in task["Batches"]]
    for name, half in [("PyTorch, float32", False), ("PyTorch, bfloat16", True)]:
        if half and not torch.cpu._is_avx512_bf16_supported():  # it would be emulated, many times slower
            continue
        network, tokens = Network(), 0
        adam = torch.optim.AdamW(network.parameters(), 1e-3, fused=True)
        for step, (source, target) in enumerate(batches):
            if step == task["WarmUp"]:
                start, tokens = time.perf_counter(), 0
            with torch.autocast("cpu", torch.bfloat16, enabled=half):
                scores = network(source, target[:, :-1])
            torch.nn.functional.cross_entropy(scores.float().flatten(0, 1), target[:, 1:].flatten(), ignore_index=0, label_smoothing=0.1).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            adam.step()
            adam.zero_grad()
            tokens += int((target[:, 1:] != 0).sum())
        print(name, tokens / (time.perf_counter() - start), sep="\t")


{"encode": encode, "train": train}[sys.argv[1]](*sys.argv[2:])

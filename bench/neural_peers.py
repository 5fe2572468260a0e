"""Times the peers of the neural engine, and prints a line for each: its name, and its figures.

neural_peers.py encode MODEL TEXTS WORK   milliseconds for one text, and texts a second in batches
neural_peers.py train BATCHES             target tokens a second, for the Transformer and the batches of engine.go
neural_peers.py decode TASK WORK          terms a second, at its best and one at a time, for the shape and the sources of decoding.go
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


def decode(path, work):
    import ctranslate2
    import numpy
    from ctranslate2.specs import TransformerSpec, common_spec

    task = json.load(open(path))
    shape = task["Shape"]
    width, random = shape["Width"], numpy.random.default_rng(1)
    spec = TransformerSpec.from_config((shape["EncoderLayers"], shape["DecoderLayers"]), shape["Heads"], pre_norm=True, activation=common_spec.Activation.GELU)

    def weights(*size):
        return (random.standard_normal(size) / width**0.5).astype("float32")

    def linear(layer, rows, columns=width):
        layer.weight, layer.bias = weights(rows, columns), weights(rows)

    def norm(layer):
        layer.gamma, layer.beta = numpy.ones(width, "float32"), weights(width)

    for stack in [spec.encoder, spec.decoder]:
        norm(stack.layer_norm)
        for layer in stack.layer:
            attentions = [(layer.self_attention, [3, 1])] + ([(layer.attention, [1, 2, 1])] if stack is spec.decoder else [])
            for attention, sizes in attentions:
                norm(attention.layer_norm)
                for part, size in zip(attention.linear, sizes):
                    linear(part, size * width)
            norm(layer.ffn.layer_norm)
            linear(layer.ffn.linear_0, shape["Inner"])
            linear(layer.ffn.linear_1, width, shape["Inner"])
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights(shape["Tokens"], width)
    vocabulary = ["<unk>", "<s>", "</s>"] + [str(i) for i in range(3, shape["Tokens"])]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.validate()
    spec.optimize(quantization="int8")
    os.makedirs(f"{work}/ct2-nmt", exist_ok=True)
    spec.save(f"{work}/ct2-nmt")

    sources = [[str(token) for token in source] + ["</s>"] for source in task["Sources"]]
    options = dict(beam_size=task["Width"], num_hypotheses=task["Width"], min_decoding_length=task["Length"], max_decoding_length=task["Length"], return_scores=True)

    def rate(workers, batch, groups):
        translator = ctranslate2.Translator(f"{work}/ct2-nmt", compute_type="int8", inter_threads=workers, intra_threads=CORES // workers)
        translator.translate_batch(sources[:8], **options)
        start = time.perf_counter()
        for group in groups:
            translator.translate_batch(group, max_batch_size=batch, **options)
        return sum(map(len, groups)) / (time.perf_counter() - start)

    singles = [[source] for source in sources[:len(sources) // 5]]
    print("CTranslate2", max(rate(CORES, batch, [sources]) for batch in [4, 16, 64]), max(rate(workers, 1, singles) for workers in [1, CORES]), sep="\t")


{"encode": encode, "decode": decode, "train": train}[sys.argv[1]](*sys.argv[2:])

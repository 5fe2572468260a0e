"""Prints neural/whisper/testdata/cases.json: what transformers makes of speech/testdata/left-arm.wav with whisper-tiny in float32."""
import json
import wave

import numpy
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

TEXTS = [" Do you have pain in your left arm?", " Do you have pain in your right arm?", " Do you have a pen?", " Avez-vous mal ?"]
with wave.open("speech/testdata/left-arm.wav") as file:
    samples = numpy.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
processor, model = (kind.from_pretrained("openai/whisper-tiny") for kind in (WhisperProcessor, WhisperForConditionalGeneration))
mel = processor(samples, sampling_rate=16000, return_tensors="pt").input_features
prompt = processor.tokenizer.convert_tokens_to_ids(["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"])
scores = {}
for text in TEXTS:
    tokens = prompt + processor.tokenizer.encode(text, add_special_tokens=False) + [model.config.eos_token_id]
    with torch.no_grad():
        logs = model(input_features=mel, decoder_input_ids=torch.tensor([tokens[:-1]])).logits[0].log_softmax(-1)
    scores[text] = round(sum(logs[at - 1, tokens[at]].item() for at in range(len(prompt), len(tokens))), 2)
frames = {at: [round(x, 3) for x in mel[0, :, at].tolist()] for at in (0, 1, 60, 150, 299)}
print(json.dumps({"Scores": scores, "Frames": frames}, separators=(",", ":")))

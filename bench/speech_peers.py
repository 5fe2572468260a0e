"""What the speech benchmark needs from Python: Piper's voices, and faster-whisper as a peer."""
import os
import sys
import time
import wave


def lines(path):
    with open(path, encoding="utf-8") as file:
        return file.read().splitlines()


def speak(model, texts, files):
    from piper import PiperVoice

    voice = PiperVoice.load(model)
    for text, path in zip(lines(texts), lines(files)):
        with wave.open(path, "wb") as out:
            voice.synthesize_wav(text, out)


def transcribe(name, converted, language, files):
    """Prints each file's seconds and text, with greedy decoding in int8."""
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    if not os.path.isdir(converted):
        TransformersConverter(name, copy_files=["tokenizer.json"]).convert(converted, quantization="int8")
    model = WhisperModel(converted, compute_type="int8", cpu_threads=os.cpu_count())
    for path in lines(files):
        start = time.perf_counter()
        segments, _ = model.transcribe(path, language=language, beam_size=1, without_timestamps=True)
        text = " ".join(segment.text.strip() for segment in segments)
        print(time.perf_counter() - start, text, sep="\t")


{"speak": speak, "transcribe": transcribe}[sys.argv[1]](*sys.argv[2:])

"""Summarize with CTranslate2 in int8, unverified, and print the seconds after loading and the number of words.

Usage: ctranslate2_script.py CONVERTED_MODEL HUB_NAME CLUSTERS BEAM_COUNT TOKEN_COUNT
"""

import json
import os
import sys
import time
from pathlib import Path

import ctranslate2
from tokenizers import Tokenizer


def summarize_clusters(model_directory: str, name: str, input_path: str, beam_count: str, token_count: str) -> None:
    """Write `token_count` tokens from the first 1,024 of each cluster, in one batch."""
    translator = ctranslate2.Translator(model_directory, compute_type="int8", intra_threads=os.process_cpu_count())
    tokenizer = Tokenizer.from_pretrained(name)
    tokenizer.enable_truncation(1024)
    started, rows = time.perf_counter(), map(json.loads, Path(input_path).read_bytes().splitlines())
    results = translator.translate_batch(
        [tokenizer.encode(" ".join(" ".join(row["documents"]).split())).tokens for row in rows],
        beam_size=int(beam_count),
        no_repeat_ngram_size=3,
        min_decoding_length=int(token_count),
        max_decoding_length=int(token_count),
    )
    texts = [tokenizer.decoder.decode(result.hypotheses[0]) for result in results]
    print(time.perf_counter() - started, sum(len(text.split()) for text in texts))


if __name__ == "__main__":
    summarize_clusters(*sys.argv[1:])

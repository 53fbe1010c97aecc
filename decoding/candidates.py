"""The candidate summary that selection and repair operate on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from statistics import fmean
from typing import Self

from decoding.ngrams import compute_repetition
from fadco_core.text.sentences import find_sentence_spans
from fadco_core.text.words import count_words
from verifier.verdicts import Sentence


@dataclass(frozen=True)
class Candidate:
    """A summary text, its origin, and the scores computed for it so far."""

    text: str
    spans: tuple[tuple[int, int], ...]
    """The character offsets of each sentence."""
    origin: str
    likelihood: float = 0.0
    """The length-normalized log-probability, or 0 if no model scored the text."""
    risk: float | None = None
    """The NEHR, or `None` if it was not computed."""
    verdicts: tuple[Sentence, ...] = ()
    """One item per sentence once the candidate is verified, and empty before."""
    warning: str | None = None
    """A problem with the request, which becomes the summary's `warning`."""

    @classmethod
    def from_text(cls, text: str, origin: str, likelihood: float = 0.0) -> Self:
        """Build a candidate by splitting `text` into sentences."""
        return cls(text, tuple(find_sentence_spans(text)), origin, likelihood)

    @classmethod
    def from_sentences(cls, sentences: Sequence[str], origin: str) -> Self:
        """Build a candidate with exactly these `sentences`, even if some lack final punctuation."""
        ends = accumulate(len(sentence) + 1 for sentence in sentences)
        spans = tuple((end - 1 - len(sentence), end - 1) for sentence, end in zip(sentences, ends, strict=True))
        return cls(" ".join(sentences), spans, origin)

    @property
    def sentences(self) -> list[str]:
        """The text of each sentence."""
        return [self.text[start:end] for start, end in self.spans]

    @property
    def claims(self) -> list[Sentence]:
        """The `verdicts` of the sentences that assert something."""
        return [sentence for sentence in self.verdicts if sentence.is_claim]

    @cached_property
    def repetition(self) -> float:
        """The Dup@4 of `text`."""
        return compute_repetition(self.text)

    @property
    def support(self) -> float:
        """The mean support of `claims`, or 0 if there are none."""
        return fmean([sentence.support for sentence in self.claims] or [0.0])

    @property
    def contradiction(self) -> float:
        """The mean contradiction of `claims`, or 1 if there are none, so that an empty summary ranks last."""
        return fmean([sentence.contradiction for sentence in self.claims] or [1.0])

    def fit_length(self, words: int, tolerance: float) -> Self:
        """Return this unverified candidate with its first sentence, and those others that come closest to `words`.

        Among the subsets within the share `tolerance` of it, the one that keeps the earliest sentences wins.
        """
        sentences = self.sentences
        lengths = list(map(count_words, sentences))
        subsets = {sum(lengths[:1]): tuple(range(len(lengths[:1])))}  # By word count.
        for index, length in enumerate(lengths[1:], start=1):
            for count, indices in list(subsets.items()):
                subsets[count + length] = min(subsets.get(count + length, (*indices, index)), (*indices, index))
        best_count = min(subsets, key=lambda n: (max(abs(n - words), tolerance * words), subsets[n]))
        kept = [sentences[index] for index in subsets[best_count]]
        return replace(self.from_sentences(kept, self.origin), likelihood=self.likelihood)

    def append_sentence(self, sentence: Sentence) -> Self:
        """Return a copy that ends with `sentence`."""
        text = f"{self.text} {sentence.text}" if self.spans else sentence.text
        span = len(text) - len(sentence.text), len(text)
        return replace(self, text=text, spans=(*self.spans, span), verdicts=(*self.verdicts, sentence))

    def insert_sentence(self, index: int, sentence: Sentence) -> Self:
        """Return a copy in which `sentence` is sentence `index`."""
        if index == len(self.spans):
            return self.append_sentence(sentence)
        start, shift = self.spans[index][0], len(sentence.text) + 1
        later_spans = [(first + shift, last + shift) for first, last in self.spans[index:]]
        return replace(
            self,
            text=f"{self.text[:start]}{sentence.text} {self.text[start:]}",
            spans=(*self.spans[:index], (start, start + len(sentence.text)), *later_spans),
            verdicts=(*self.verdicts[:index], sentence, *self.verdicts[index:]),
        )

    def replace_sentence(self, index: int, sentence: Sentence | None) -> Self:
        """Return a copy with sentence `index` replaced, or removed if `sentence` is `None`. No other text changes."""
        start, end = self.spans[index]
        if sentence is None:  # Also remove the whitespace after it or, for the last sentence, before it.
            if index + 1 < len(self.spans):
                end = self.spans[index + 1][0]
            else:
                start = self.spans[index - 1][1] if index else 0
        text = sentence.text if sentence else ""
        shift = len(text) - (end - start)
        later_spans = [(first + shift, last + shift) for first, last in self.spans[index + 1 :]]
        return replace(
            self,
            text=self.text[:start] + text + self.text[end:],
            spans=(*self.spans[:index], *([(start, start + len(text))] if sentence else []), *later_spans),
            verdicts=(*self.verdicts[:index], *([sentence] if sentence else []), *self.verdicts[index + 1 :]),
        )


type Pools = list[list[Candidate]]
"""The candidates of each cluster in a batch."""

"""Packing documents into a backbone's input."""

import logging
from collections.abc import Sequence

from decoding.settings import PackingSettings
from fadco_core.text.spans import Span
lazy from decoding.backbones.protocol import Backbone
lazy from decoding.content.extraction import ClusterContent
lazy from fadco_core.corpus.packing import PackedSource, pack_documents

logger = logging.getLogger(__name__)


def select_content(documents: Sequence[str], word_count: int) -> list[Span]:
    """Return the spans of the sentences that the bundled scorer selects for `word_count` words."""
    content = ClusterContent(documents, words=word_count)
    return [content.sentences[index].span for index in content.select_sentences(word_count)]


class SourcePacker:
    """Fits documents into `budget` tokens: `settings.budget`, limited to what the backbone can encode."""

    def __init__(self, backbone: Backbone, settings: PackingSettings) -> None:
        self._backbone, self.settings = backbone, settings
        self.budget = min(settings.budget or backbone.source_budget, backbone.source_limit)
        if (settings.budget or 0) > backbone.source_budget:
            message = "packing.budget is %d, but the generator is intended for %d source tokens; it will read up to %d"
            logger.warning(message, settings.budget, backbone.source_budget, self.budget)

    def pack_documents(self, documents: Sequence[str]) -> PackedSource:
        """Return the token ids of `documents`, and the spans that were omitted."""
        tokenize, separator_ids, settings = self._backbone.tokenize, self._backbone.separator_ids, self.settings
        selector = select_content if self._backbone.selects_content and settings.salient else None
        return pack_documents(
            documents, tokenize, self.budget, separator_ids, settings.whole_sentences, settings.salient, selector
        )

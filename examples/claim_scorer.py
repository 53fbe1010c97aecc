"""A claim scorer that needs no model: support is the share of a claim's words that its evidence contains.

python decode.py check --input summaries.jsonl --verifier examples.claim_scorer:scorer
"""

import re
from collections.abc import Sequence

from verifier.claims import Claim, ClaimScore


def extract_words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


class WordOverlapScorer:
    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        scores = []
        for claim in claims:
            words = extract_words(claim.text)
            missing_words = words - extract_words(claim.premise.text)
            reason = f"not in the evidence: {', '.join(sorted(missing_words))}"
            scores.append(ClaimScore(support=1 - len(missing_words) / max(1, len(words)), reason=reason))
        return scores


scorer = WordOverlapScorer()

"""Pairs whose label depends on scope: a denial, a plan, a hedge, a heading or a list's introduction."""

from collections.abc import Iterator, Sequence
from random import Random

from verifier.training.synthetic.lexicon import (
    DEFECTS,
    FEATURES,
    METRICS,
    NAMES,
    ORGANIZATIONS,
    PAST_TENSES,
    capitalize_first,
    sample_actions,
    split_phrases,
)
from verifier.training.synthetic.pair import ENTAILED, NOT_ENTAILED, SyntheticPair, embed_clause

_ATTRIBUTIONS = (
    "officials,the company,a spokeswoman,police,the court,an inquiry,her lawyer,auditors,experts,the mayor".split(",")
)
_SCOPES = (  # Each is a template that blocks the statement, and a similar one that keeps it.
    ("{source} denied that {clause}.", "{source} confirmed that {clause}."),
    ("{source} said it is untrue that {clause}.", "{source} said it is undeniable that {clause}."),
    ("{source} found no sign that {clause}.", "{source} found clear proof that {clause}."),
    ("{source} rejected the allegation that {clause}.", "{source} upheld the finding that {clause}."),
    ("It would be wrong to say that {clause}.", "It would be wrong to deny that {clause}."),
    ("There is nothing to suggest that {clause}.", "There is no doubt that {clause}."),
    ("The idea that {clause} is a hoax.", "The fact that {clause} is no surprise."),
    ("A rumor that {clause} has been disproved.", "The news that {clause} has been confirmed."),
    ("{source} could not say whether {clause}.", "{source} revealed that {clause}."),
    ("We wrongly stated that {clause}.", "We correctly stated that {clause}."),
    ("Imagine that {clause}.", "Remember that {clause}."),
    ("{sentence} That is false.", "{sentence} That is a fact."),
    ("{sentence} None of this is true, {source} said.", "{sentence} None of this is new, {source} said."),
    ("{sentence} This claim turned out to be a fabrication.", "{sentence} This account turned out to be accurate."),
    ("{sentence} That never happened.", "{sentence} That had never happened before."),
    ("{sentence} The report was later withdrawn as a mistake.", "{sentence} The report was later widely shared."),
    ("{sentence} In fact, the opposite is true.", "{sentence} In fact, this is common knowledge."),
    ("Myth: {sentence}", "Fact: {sentence}"),
    (
        "A widely shared post made a false claim. {sentence} It is not so.",
        "A widely shared post had the news. {sentence}",
    ),
)
_LIST_INTRODUCTIONS = (
    ("Common misconceptions:", "Key points:"),
    ("These rumors are all untrue:", "These details are all confirmed:"),
    ("Claims that we checked and found false:", "Claims that we checked and found true:"),
    ("## Myths", "## Background"),
    ("None of the following is correct:", "All of the following is correct:"),
    ("Hypothetical scenarios, for training only:", "What we know so far:"),
)
_NON_FACTIVE = split_phrases("""
    plans to, hopes to, might, could, is expected to, declined to, threatened to, was asked to, failed to,
    intends to, may, is due to, never managed to, proposed to, is unlikely to, promised to, was supposed to
""")
_FACTIVE = ("managed to", "went on to", "did", "was finally able to")
_INFINITIVES = {past: infinitive for infinitive, past in PAST_TENSES.items()}
_PARTICIPLE_CUES = frozenset("was were is are be been being has have had not the a an and or also newly".split())
type Statuses = dict[tuple[str, ...], tuple[str, ...]]
"""From synonymous headings to the claims that they entail about an item."""
_FEATURE_STATUSES: Statuses = {
    ("Added", "New in this release", "Shipped", "Now available"): (
        "{} was added",
        "{} is now available",
        "{} has shipped",
    ),
    ("Planned", "Roadmap", "Coming next year", "Not yet released"): ("{} is planned", "{} is still to come"),
    ("Deprecated", "To be retired later"): ("{} is deprecated", "{} is being phased out"),
    ("Removed", "Discontinued"): ("{} was removed", "{} is no longer offered"),
    ("Rejected proposals", "Will not do", "Turned down"): ("{} was rejected", "the team decided against {}"),
}
_DEFECT_STATUSES: Statuses = {
    ("Fixed", "Bug fixes", "Resolved"): ("{} was fixed", "{} has been resolved", "the update fixes {}"),
    ("Known issues", "Open problems", "Still under investigation"): ("{} is a known problem", "{} remains unresolved"),
}
_ASSOCIATIONS = ("is associated with", "was linked to", "correlates with", "often accompanied", "coincided with")
_CAUSES = ("causes", "led to", "results in", "is responsible for", "drove")


def generate_scope_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield one real sentence under a scope that blocks it, and under one that keeps it."""
    claim, before, after, other = random.sample(sentences, 4)
    before, after = (text if random.random() < 0.6 else "" for text in (before, after))
    if random.random() < 0.25:
        marker, items = random.choice(("\n- ", "\n* ", "\n• ", " ")), random.sample([claim, other], 2)
        bodies = [marker.join([introduction, *items]) for introduction in random.choice(_LIST_INTRODUCTIONS)]
    else:
        fields = {"source": random.choice(_ATTRIBUTIONS), "clause": embed_clause(claim), "sentence": claim}
        bodies = [capitalize_first(template.format(**fields)) for template in random.choice(_SCOPES)]
    for body, allowed in zip(bodies, (NOT_ENTAILED, ENTAILED), strict=True):
        document = f"{before}\n\n{body}\n\n{after}"
        yield SyntheticPair(document, claim, allowed)
    if after and random.random() < 0.5:  # A denial must not spread to the next paragraph.
        yield SyntheticPair(f"{before}\n\n{bodies[0]}\n\n{after}", before or after, ENTAILED)


def generate_modality_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a completed event against a document in which it is only planned, and one in which it is done."""
    options = [
        (" ".join(tokens[:index]), _INFINITIVES[token], " ".join(tokens[index + 1 :]), sentence)
        for sentence in sentences
        for tokens in [sentence.split()]
        for index, token in enumerate(tokens[:8])
        if index and token in _INFINITIVES and _PARTICIPLE_CUES.isdisjoint(tokens[1:index])
    ]
    [action], actor = sample_actions(1, random), random.choice((*NAMES, *ORGANIZATIONS))
    invented = actor, action.infinitive, "last week.", f"{actor} {action.past}."
    subject, verb, rest, claim = random.choice(options) if options else invented
    rest, filler = rest if options else ".", random.choice([text for text in sentences if text != claim] or [""])
    modal, factive = random.choice(_NON_FACTIVE), random.choice(_FACTIVE)
    planned, done = (f"{subject} {auxiliary} {verb} {rest}".replace(" .", ".") for auxiliary in (modal, factive))
    yield SyntheticPair(f"{planned} {filler}", claim, NOT_ENTAILED)
    yield SyntheticPair(f"{done} {filler}", claim, ENTAILED)


def generate_heading_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield claims about list items whose status only their heading gives."""
    sections = []
    for statuses, nouns in ((_FEATURE_STATUSES, FEATURES), (_DEFECT_STATUSES, DEFECTS)):
        items = iter(random.sample(nouns, 12))
        for headings in random.sample(list(statuses), 2):
            others = [claim for key, claims in statuses.items() if key != headings for claim in claims]
            listed = [next(items) for _ in range(random.randint(1, 3))]
            sections.append((random.choice(headings), listed, statuses[headings], others))
    sections = random.sample(sections, random.randint(2, 4))
    document = _render_sections([(heading, listed) for heading, listed, _, _ in sections], sentences, random)
    for _, listed, true_claims, false_claims in random.sample(sections, 2):
        item = random.choice(listed)
        for claims, allowed in ((true_claims, ENTAILED), (false_claims, NOT_ENTAILED)):
            yield SyntheticPair(document, capitalize_first(f"{random.choice(claims).format(item)}."), allowed)


def generate_section_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield claims about list items whose subject only their heading gives."""
    subjects = random.sample(random.choice((NAMES, ORGANIZATIONS)), random.randint(2, 4))
    actions = sample_actions(2 * len(subjects), random)
    is_pending = random.random() < 0.5
    facts = [action.infinitive if is_pending else action.past for action in actions]
    heading = (
        random.choice(("Action items for {}", "To do: {}")) if is_pending else random.choice(("{}", "Update from {}"))
    )
    sections = [(heading.format(subject), facts[2 * index : 2 * index + 2]) for index, subject in enumerate(subjects)]
    document = _render_sections(sections, sentences, random)
    owner, other = random.sample(range(len(subjects)), 2)
    action = actions[2 * owner + random.randrange(2)]
    predicate = f"{random.choice(('is to', 'needs to', 'will'))} {action.infinitive}" if is_pending else action.past
    yield SyntheticPair(document, f"{subjects[owner]} {predicate}.", ENTAILED)
    is_premature = is_pending and random.random() < 0.4
    false_claim = f"{subjects[owner]} {action.past}." if is_premature else f"{subjects[other]} {predicate}."
    yield SyntheticPair(document, false_claim, NOT_ENTAILED)


def generate_causality_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a causal claim against an association, and against a cause."""
    cause, effect = (
        f"{random.choice(('higher', 'lower', 'rising'))} {metric.removeprefix('the ')}"
        for metric in random.sample(METRICS, 2)
    )
    opening = random.choice(("The data show that", "In the sample,", "Researchers found that", "Last year,"))
    weak, strong = random.sample(_ASSOCIATIONS, 2), random.sample(_CAUSES, 2)
    associated, caused = (
        f"{random.choice(sentences)} {opening} {cause} {verb} {effect}." for verb in (weak[0], strong[0])
    )
    causal_claim = capitalize_first(f"{cause} {strong[1]} {effect}.")
    yield SyntheticPair(associated, causal_claim, NOT_ENTAILED)
    weak_claim = capitalize_first(f"{cause} {weak[1]} {effect}.")
    yield random.choice(
        (SyntheticPair(caused, causal_claim, ENTAILED), SyntheticPair(associated, weak_claim, ENTAILED))
    )


def _render_sections(sections: Sequence[tuple[str, Sequence[str]]], sentences: Sequence[str], random: Random) -> str:
    """Render as Markdown, as plain lists, or with the heading repeated before each item."""
    heading_format, item_format = random.choice(
        (
            ("## {0}\n", "- {1}\n"),
            ("{0}:\n", "* {1}.\n"),
            ("**{0}**\n", "- {1}\n"),
            ("", "{0}: {1}.\n"),
            ("{0}\n", "{1}.\n"),
        )
    )
    blocks = [
        heading_format.format(heading) + "".join(item_format.format(heading, capitalize_first(item)) for item in items)
        for heading, items in sections
    ]
    return "\n".join([*random.sample(sentences, random.randint(0, 1)), *blocks])

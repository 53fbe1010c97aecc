"""Pairs whose label depends on the speaker, in transcripts, chats and email threads."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from verifier.training.synthetic.lexicon import (
    NAMES,
    OBJECTS,
    ORGANIZATIONS,
    ROLES,
    SURNAMES,
    TIMES,
    Action,
    capitalize_first,
    sample_actions,
)
from verifier.training.synthetic.pair import ENTAILED, NOT_ENTAILED, SyntheticPair, embed_clause

_FILLERS = [
    ""
] * 8 + "Right.|OK so,|Um, yeah.|Thanks.|Sorry about that.|Great!|lol|Agreed.|By the way,|Hi all,|Mm-hmm .".split("|")
_FORMATS = (
    *["{label}: {text}"] * 5,
    "[{time}] {label}: {text}",
    "**{label}** ({time}): {text}",
    "{label} ({organization}): {text}",
    "From: {label}\nSent: {time}\n\n{text}\n",
    "From: {label} ({organization})\n\nHello,\n{text}\n\nRegards,\n{label}\n",
    "{label} wrote:\n{text}",
)


class Speaker(NamedTuple):
    """How a transcript labels a person, and how a claim refers to them."""

    label: str
    mention: str


class Exchange(NamedTuple):
    """Consecutive turns, with claims that they entail and claims that they do not."""

    turns: list[tuple[Speaker, str]]
    true_claims: list[str]
    false_claims: list[str]


def generate_dialogue_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a true and a false claim about each of two exchanges in one conversation."""
    speakers, actions = _sample_speakers(random), sample_actions(random.randint(2, 7), random)
    exchanges = [
        random.choice((_build_statement, _build_statement, _build_request))(random.sample(speakers, 2), action, random)
        for action in actions
    ]
    remarks = random.sample(sentences, random.randint(0, 3))
    exchanges += [_build_remark(random.sample(speakers, 2), sentence, random) for sentence in remarks]
    random.shuffle(exchanges)
    transcript = _render_turns([turn for exchange in exchanges for turn in exchange.turns], random)
    for exchange in random.sample(exchanges, 2):
        yield SyntheticPair(transcript, capitalize_first(random.choice(exchange.true_claims)), ENTAILED)
        yield SyntheticPair(transcript, capitalize_first(random.choice(exchange.false_claims)), NOT_ENTAILED)


def _sample_speakers(random: Random) -> list[Speaker]:
    count, style = random.choice((2, 2, 3, 4)), random.random()
    if style < 0.25:
        return [Speaker(role, f"the {role.lower()}") for role in random.sample(ROLES, count)]
    names = zip(random.sample(NAMES, count), random.sample(SURNAMES, count), strict=True)
    if style < 0.7:
        return [Speaker(given, given) for given, _ in names]
    return [
        Speaker(f"{given} {family}", random.choice((given, family, f"{given} {family}"))) for given, family in names
    ]


def _build_statement(speakers: Sequence[Speaker], action: Action, random: Random) -> Exchange:
    speaker, other = speakers
    infinitive, past, time, topic = (
        action.infinitive,
        action.past,
        random.choice(TIMES),
        action.infinitive.partition(" ")[2],
    )
    reason = f"{random.choice(OBJECTS)} is {random.choice(('late', 'too expensive', 'ready', 'missing', 'broken'))}"
    promise = random.choice(("I'll", "I will", "I'm going to", "Let me", "I can", "i'll", "I'm gonna"))
    utterance, true_claims, false_claims = random.choice(
        (
            (
                f"{promise} {infinitive} {time}.",
                (f"will {infinitive} {time}", f"offered to {infinitive}", f"is going to {infinitive}"),
                (past,),
            ),
            (
                f"I {past} {random.choice(('yesterday', 'already', 'earlier'))}.",
                (past, f"said they {past}"),
                (f"refused to {infinitive}",),
            ),
            (
                f"I didn't {infinitive} yet, because {reason}.",
                (f"did not {infinitive}", f"explained that {reason}"),
                (past,),
            ),
            (
                f"I think we should {infinitive}.",
                (f"suggested that they {infinitive}", f"wants to {infinitive}"),
                (past,),
            ),
            (
                f"I'd rather not {infinitive}, since {reason}.",
                (f"does not want to {infinitive}", f"is reluctant to {infinitive}"),
                (f"wants to {infinitive}",),
            ),
            (
                f"I'm worried about {topic}.",
                (f"is concerned about {topic}", f"has doubts about {topic}"),
                (f"is happy with {topic}",),
            ),
            (f"I really like {topic}.", (f"likes {topic}", f"spoke in favor of {topic}"), (f"criticized {topic}",)),
            (
                f"I might {infinitive}, not sure.",
                (f"may {infinitive}", f"is considering whether to {infinitive}"),
                (f"promised to {infinitive}", past),
            ),
            (
                f"I'll {infinitive} only if {reason}.",
                (f"will {infinitive} if {reason}",),
                (f"will {infinitive} unless {reason}", past),
            ),
            (
                f"I tried to {infinitive} but it failed.",
                (f"could not {infinitive}", f"attempted to {infinitive}"),
                (past,),
            ),
        )
    )
    is_delegated = utterance.startswith(promise) and "only if" not in utterance and random.random() < 0.3
    if is_delegated:
        turn = f"I'm busy, so {other.mention} will {infinitive} {time}."
        return Exchange(
            [(speaker, turn)], [f"{other.mention} will {infinitive}."], [f"{speaker.mention} will {infinitive}."]
        )
    return Exchange(
        [(speaker, utterance)],
        [f"{speaker.mention} {claim}." for claim in true_claims],
        [
            *(f"{other.mention} {claim}." for claim in true_claims),
            *(f"{speaker.mention} {claim}." for claim in false_claims),
        ],
    )


def _build_request(speakers: Sequence[Speaker], action: Action, random: Random) -> Exchange:
    asker, answerer = speakers
    infinitive, is_accepted = action.infinitive, random.random() < 0.6
    request = random.choice(
        (f"Can you {infinitive}?", f"Could you please {infinitive}?", f"Would you {infinitive} for me?")
    )
    replies = (
        ("Sure.", "Will do.", "Yes, no problem.", "ok", "On it.")
        if is_accepted
        else ("No, sorry.", "I can't.", "No way.")
    )
    accepted, declined = (
        [f"agreed to {infinitive}", f"will {infinitive}"],
        [f"declined to {infinitive}", f"will not {infinitive}"],
    )
    correct, wrong = (accepted, declined) if is_accepted else (declined, accepted)
    return Exchange(
        [(asker, request), (answerer, random.choice(replies))],
        [
            f"{asker.mention} asked {answerer.mention} to {infinitive}.",
            *(f"{answerer.mention} {claim}." for claim in correct),
        ],
        [
            f"{answerer.mention} asked {asker.mention} to {infinitive}.",
            f"{asker.mention} {correct[0]}.",
            f"{answerer.mention} {random.choice(wrong)}.",
        ],
    )


def _build_remark(speakers: Sequence[Speaker], sentence: str, random: Random) -> Exchange:
    speaker, other = speakers
    verb = random.choice(
        ("said that", "says", "noted that", "pointed out that", "told the others that", "mentions that")
    )
    clause = embed_clause(sentence)
    template = random.choice((f"{{}} {verb} ", f"{{}} {verb} ", "According to {}, "))
    true_claim, false_claim = (f"{template.format(person.mention)}{clause}." for person in (speaker, other))
    return Exchange([(speaker, sentence)], [true_claim], [false_claim])


def _render_turns(turns: Sequence[tuple[Speaker, str]], random: Random) -> str:
    """Render in one format. Consecutive turns of one speaker merge, so a statement can be far from its label."""
    merged: list[tuple[Speaker, str]] = []
    for speaker, text in turns:
        if merged and merged[-1][0] == speaker:
            text = f"{merged.pop()[1]} {text}"
        merged.append((speaker, text))
    line_format, organization = random.choice(_FORMATS), random.choice(ORGANIZATIONS)
    return "\n".join(
        line_format.format(
            label=speaker.label,
            text=f"{random.choice(_FILLERS)} {text}".strip(),
            time=f"10:{10 + 2 * index}",
            organization=organization,
        )
        for index, (speaker, text) in enumerate(merged)
    )

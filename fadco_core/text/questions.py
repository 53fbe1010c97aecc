"""Restate a question and its short answer as the statement that they make together."""

import re
from collections.abc import Sequence

from fadco_core.text.lexicon import AUXILIARY_VERBS
from fadco_core.text.tagging import Token, is_common_word, tag_words

_POLAR_ANSWER = re.compile(
    r"(?:(yes|true|correct)|no|false|incorrect)(?:\W*$|,? (?:it|he|she|they) \w+(?:['’]t| not)?\W*$)", re.I
)
_POLAR_FRAME = re.compile(r"(?:true or false|yes or no)\W+|is it true that ", re.IGNORECASE)
_DO_FORMS = ("do", "does", "did")
_PREPOSITIONS_BY_QUESTION_WORD = {"where": "in", "why": "because of"}


def parse_polar_answer(answer: str) -> bool | None:
    """Return whether `answer` is a bare yes or a bare no, or `None` if it is neither."""
    match = _POLAR_ANSWER.match(answer)
    return bool(match[1]) if match else None


def build_statement(question: str, answer: str) -> str:
    """Return what `answer` asserts. "Does it burn coal?" and "No." give "It does not burn coal."

    If `question` has no form that can be restated, the result is the question followed by the answer.
    """
    clause = question.strip().rstrip("?.: ")
    polarity = parse_polar_answer(answer)
    statement = _fill_gap(clause, answer.rstrip(".!")) if polarity is None else _restate_polar(clause, polarity)
    return (
        f"{statement[0].upper()}{statement[1:]}."
        if statement
        else f"{question if question.endswith('?') else f'{clause}:'} {answer}"
    )


def _restate_polar(question: str, is_affirmed: bool) -> str | None:
    if frame := _POLAR_FRAME.match(question):
        question = question[frame.end() :]
    tokens = tag_words(question)
    if tokens and tokens[0].word.lower() in AUXILIARY_VERBS:
        return _undo_inversion(question, tokens, is_affirmed)
    return (question if is_affirmed else f"It is not true that {question}") if frame and tokens else None


def _fill_gap(question: str, answer: str) -> str | None:
    """Put `answer` in the position of the question's initial phrase, such as "who" or "how many seats"."""
    tokens = tag_words(question)
    if not tokens or not tokens[0].tag.startswith("W"):
        return None
    verbs = (index for index, token in enumerate(tokens) if token.tag.startswith(("VB", "MD")))
    verb_index = next(verbs, None)
    if verb_index is None:
        return None
    question_word, rest = tokens[0].word.lower(), question[tokens[verb_index].start :]
    first_word = answer.split()[0]
    if is_common_word(first_word) and not any(word[0].isupper() for word in answer.split()[1:2]):
        answer = answer[0].lower() + answer[1:] if tag_words(answer)[0].tag[:2] != "MD" else answer
    noun = " ".join(token.word for token in tokens[1:verb_index] if token.tag.startswith("NN"))
    if question.lower().startswith("how many") and tag_words(answer)[-1].tag == "CD":
        answer = f"{answer} {noun}"
    has_subject = any(not token.tag.startswith(("VB", "RB", "IN")) for token in tokens[verb_index + 1 : verb_index + 2])
    is_inverted = tokens[verb_index].word.lower() in AUXILIARY_VERBS and has_subject
    if not is_inverted:
        return f"{answer} {rest}"
    preposition = _PREPOSITIONS_BY_QUESTION_WORD.get(question_word)
    if question_word == "when" and re.fullmatch(r"\d{4}", answer):
        preposition = "in"
    if preposition and tag_words(answer)[0].tag not in ("IN", "TO"):
        answer = f"{preposition} {answer}"
    return f"{_undo_inversion(rest, tokens=tag_words(rest), is_affirmed=True, has_gap=True)} {answer}"


def _undo_inversion(text: str, tokens: Sequence[Token], is_affirmed: bool, has_gap: bool = False) -> str | None:
    """Move the auxiliary that starts `text` behind its subject. With `has_gap`, the predicate may be missing."""
    if len(tokens) < 2:
        return None
    auxiliary = tokens[0].word.lower()
    later_indices = [index for index in range(2, len(tokens)) if tokens[index - 1].is_nominal]
    predicate_indices = [index for index in later_indices if tokens[index].tag.startswith("VB")]
    if not has_gap:
        predicate_indices += [index for index in later_indices if not tokens[index].tag.startswith(("NN", "POS", "CD"))]
    if (auxiliary in _DO_FORMS or tokens[0].tag == "MD") and all(
        tokens[index].tag not in ("VB", "VBP") for index in later_indices
    ):
        # The lexicon tags many verbs as nouns. The verb is then the last noun before the object.
        run_end = next((index for index in later_indices if not tokens[index].tag.startswith("NN")), None)
        if run_end == len(tokens) - 1 and tokens[run_end].tag == "JJ":  # As in "When did the clinic open?"
            run_end += 1
        predicate_indices = [max(2, run_end - 1 if run_end else len(tokens) - (1 if has_gap else 2))]
    elif not has_gap:
        predicate_indices.append(len(tokens) - 1)
    index = min(predicate_indices[0], len(tokens)) if predicate_indices else len(tokens)
    split_offset = tokens[index].start if index < len(tokens) else len(text)
    subject, predicate = text[tokens[1].start : split_offset].strip(), text[split_offset:]
    return " ".join(filter(None, (subject, auxiliary, "" if is_affirmed else "not", predicate)))

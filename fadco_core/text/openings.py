"""Find where a sentence's statement starts, after a dateline and a connective."""

import re

from fadco_core.text.lexicon import LEADING_CONNECTIVE_PATTERN

_DASH = r" ?[—–_-]+ ?"
_LOCATION = r"(?!(?i:false|myth|not|fake|wrong|rumou?r|claim)\b)[A-Z][\w.]*(?: [\w.]+){0,2}(?:, [\w. ]{2,20}?){0,2}"
_AGENCY_DATELINE = re.compile(rf"(?:{_LOCATION} )?\( ?(?i:ap|cnn|afp|upi|reuters) ?\)(?:{_DASH}| ?(?=[A-Z\"“]))")
_DATELINE = re.compile(
    rf"{_AGENCY_DATELINE.pattern}|(?:{_LOCATION} )?\( ?[\w. ]{{2,20}}\){_DASH}"
    rf"|(?=[A-Z .]{{4}}){_LOCATION}{_DASH}(?=[A-Z\"“][a-z ])(?<=[ —])|[-—–•*_]+ "
    rf"|(?=[A-Z]{{4}}){_LOCATION}(?:--|(?<=[A-Z]{{2}}) )(?=(?:An?|The) [\w-]+ )"
)


def find_statement_start(text: str, *, requires_agency: bool = False) -> int:
    """Return the offset in `text` after any dateline, such as "PARIS (AP) - ", and any connective, such as "But ".

    With `requires_agency`, a dateline must name a news agency. Without one, it could be a label such as "DENIED - ".
    """
    start = 0
    for pattern in (_AGENCY_DATELINE if requires_agency else _DATELINE, LEADING_CONNECTIVE_PATTERN):
        if (match := pattern.match(text[start:])) and start + match.end() < len(text):
            start += match.end()
    return start

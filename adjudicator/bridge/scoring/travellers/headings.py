"""What a column's heading means, in the words and abbreviations that clubs and scoring programs use."""

import re
import unicodedata
from functools import lru_cache

UNREAD = "unread"  # it cannot change a score
SCORES = ("score", "score_ns", "score_ew", "score_minus")
# Only their cells tell whether these hold scores.
DOUBTFUL = ("ns", "ew", "points", "points_ns", "points_ew")


def _words(**meanings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


_WHOLE = _words(
    board="board boards bd brd bds b donne etui spel spiel bricka spil mano rozdanie tablilla bord",
    deal="deal hand",
    vul="vul vuln vulnerable vulnerability zone zon gefahr kwetsbaar kwetsbaarheid kw vulnerabilite",
    group="group version subfield",
    times="times multiplicity frequency freq count",
    pair_ns="pair pairs pr paar paire coppia pareja team",
    contract="contract contracts cont contr con ctr ctrt cntr cntrct ct bid finalcontract finalbid",
    foreign_contract="contrat kontrakt contrato contratto",
    level="level",
    strain="strain suit denomination denom trumps trump",
    doubled="doubled double dbl dbld x risk",
    declarer="declarer by dec decl dcl dclr playedby declaredby declarant door leider von alleinspieler spelforare",
    direction="direction dir seat nsew",
    tricks="tricks trick tr trk trks tks trx tricksmade trickstaken trickswon taken won totaltricks levees stiche "
    "slagen stick prese bazas",
    result="result results res rslt outcome resultat ergebnis resultaat risultato resultado",
    made="made making make mk md",
    over="over overtricks overunder overundertricks ot up",
    down="down dn off under undertricks set",
    score="score scores sc scr rawscore tablescore marque punteggio",
    score_ns="plus",
    score_minus="minus",
    points="points pts punkte punten poang punti puntos",
    percent_ns="pct percent percentage",
    erased="erased deleted",
    remark="note notes remark remarks comment comments kommentar bemerkung opmerking remarque commentaire",
    apart="session sess sitzung zitting seance section sect sec sektion lijn event tournament competition heat stage "
    "segment stanza match date datum day week",
    names_ns="name names north",
    names_ew="east",
    table="table tbl tab tisch tafel",
    unread="id row line rank place pos position round rnd rd runde ronde tour room dealer dlr lead leadcard led "
    "openinglead ld card entame ausspiel uitkomst utspel mp mps matchpoint matchpoints imp imps ximp ximps crossimp "
    "crossimps butler butlerdatum vp vps top player players south west time timestamp datelog "
    "timelog processed externalupdate suspiciouscontract auction bidding play lin link url strat stratum initials",
)
_SIDED = {"": "{}", "score": "score_{}", "result": "score_{}", "score_ns": "score_{}", "points": "points_{}",
          "pair_ns": "pair_{}", "names_ns": "names_{}", "percent_ns": "percent_{}", UNREAD: UNREAD}  # fmt: skip
_SIDES = {"ns": "ns|northsouth|nz", "ew": "ew|eastwest|we|ow|eo|ov"}
_NUMBERED = r"^(?:number|num|no|nr|n)(?:de|of)?(?=[a-z]{4})|(?:number|nummer|numero|num|no|nr|id|n)$"


def _known(word: str) -> str | None:
    return (
        _WHOLE.get(word) or _WHOLE.get(re.sub(_NUMBERED, "", word)) or (UNREAD if word in ("mppct", "mpspct") else None)
    )


def _with_a_side(word: str, sign: str) -> str:
    for side, names in _SIDES.items():
        found = re.fullmatch(rf"(?:{names})(.*)|(.*?)(?:{names})(no|nr|number)?", word)
        if found is None:
            continue
        rest = found[1] or found[2] or ""
        if rest in ("no", "nr", "num", "number", "id", "par") or (not rest and sign == "#"):
            return f"pair_{side}"
        meaning = _known(rest) if rest else "score" if sign else ""
        if meaning == "score_minus" or (meaning == "score" and sign == "-"):
            return "score_minus" if side == "ns" else ""
        if meaning in _SIDED:
            return _SIDED[meaning].format(side)
    return ""


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> str:
    """Empty when it is not known."""
    text = unicodedata.normalize("NFKD", heading[:100].casefold()).replace("\u2212", "-").replace("%", "pct")
    word = re.sub("[^a-z]", "", text)
    found = re.search(r"(\+ ?/? ?-|[±+#-])\)?\s*$", text)
    sign = "" if found is None else found[1] if found[1] in "+#-" else "±"
    if word in ("", "score") and sign in ("+", "-"):
        return "score_ns" if sign == "+" else "score_minus"
    if not word:
        return "over" if sign == "±" else ""
    if sign == "±" and word in ("tricks", "result"):
        return "over"
    return _WHOLE.get(word) or _with_a_side(word, sign) or _known(word) or ""


def holds_results(meaning: str) -> bool:
    return meaning in (*SCORES, *DOUBTFUL, "contract", "foreign_contract", "result", "level")

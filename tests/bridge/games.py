"""One written game that the tests of hand records vary."""

# South plays 4S. East ruffs the second heart while holding one, and the defence later wins the club ace.
GAME = """[Event "Café"]
[Board "7"]
[Dealer "S"]
[Vulnerable "All"]
[Deal "N:KQJ.AKQ.432.5432 32.8765.8765.987 AT9876.432.AKQ.K 54.JT9.JT9.AQJT6"]
[Declarer "S"]
[Contract "4S"]
[Result "11"]
[Auction "S"]
1S Pass 4S Pass
Pass Pass
[Play "W"]
HJ HA H5 H2
H9 HK ^R S2 H3
D9 D2 D5 DA
*
"""


def outcome(review):
    findings = [(each.step.irregularity, each.sighting.seat, each.sighting.trick) for each in review.findings]
    return review.record.problems, findings, review.tricks_played, review.tricks_after, review.score_ns


REVOKE = ([], [("revoke", 1, 2)], 11, 13, 710)

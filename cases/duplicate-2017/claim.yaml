format: 1
cases:
  - id: wbf-48-defender-shows-ace-queen
    story: >-
      South leads low towards dummy's king, jack and eight, and goes into a long think. East shows South the ace and
      queen, to say that it makes no difference which is played.
    published: yes
    source: WBF Commentary, Law 68
    irregularity: claim
    facts: {claim-denied: yes, claim-act: current-trick, claim-revoke-found: no}
    expect:
      laws: ["68", 16B1, 57A]
      not-laws: ["70"]
      says: [not penalty cards]

  - id: wbf-claimer-proposes-playing-on
    story: >-
      West doubts South's claim. South offers to play it out, and makes the rest by a line not mentioned before. Another
      normal line would have lost a trick. West calls the director.
    published: yes
    source: WBF Commentary, Law 68
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: claimer-asked, claim-doubt: line, claim-line-could-fail: yes,
       claim-agreement-established: no, concession-partner-objected: no, claim-denied: no, claim-revoke-found: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [68D2(b), 70A, 68D2(a)]
      says: [is cancelled]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: clm-dummy-is-good
    story: >-
      At notrumps South says that dummy, on lead, is good. It has king and queen of spades and of diamonds, and the
      heart king. West, with ace, jack and ten of hearts, looks unsure. South offers to play on, keeps the heart to the
      end and loses one trick.
    published: yes
    source: https://www.bridgewebs.com/aylesburyaces/page39.html
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: claimer-asked, claim-doubt: line, claim-line-could-fail: yes,
       claim-agreement-established: no, concession-partner-objected: no, claim-denied: no, claim-revoke-found: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [70A, 70D1, 68D]
      says: [is cancelled]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: clm-stops-mid-statement
    story: >-
      South claims the rest, begins "drawing trumps", then stops and says that it has to be done another way. The
      defenders have said nothing, and South wonders whether it still counts as a claim.
    published: yes
    source: https://abda.au/forum/index.php?prev_next=next&topic=972.0
    differs: >-
      The reply would still let the table play on. By the WBF minute of 2017 on Law 68D2, that option ends once the
      director is called to rule.
    irregularity: claim
    facts:
      {claim-denied: yes, claim-act: claim, claim-played-on: no, claim-agreement-established: no,
       claim-revoke-found: no, concession-partner-objected: no, claim-dummy-extra-card: no}
    expect:
      status: question
      asks: claim-doubt
      laws: [68A, 68C, 68D2, "70"]
      says: [repeat the statement]

  - id: wbf-claim-with-extra-card-in-dummy
    story: >-
      South claims, and dummy turns out to have one card more than the others, having played none to trick five. Without
      the card that should have gone, a normal line loses a trick.
    published: yes
    source: WBF Commentary, Law 70
    irregularity: claim
    facts:
      {claim-dummy-extra-card: yes, claim-doubt: line, claim-line-could-fail: yes, claim-played-on: no,
       claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no}
    expect:
      laws: [64B3, 70A, 67B1, 64C1]
      not-laws: [64A]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-played-on-by-agreement
    story: >-
      West doubts South's claim and asks to play on. All four agree. South then takes a finesse not mentioned before,
      and makes the rest. West calls the director.
    source: Law 68D2(b)(ii)
    irregularity: claim
    facts: {claim-played-on: yes, claim-playing-on: all-agreed, concession-partner-objected: no, claim-denied: no}
    expect:
      verdict: [result of the play stands]
      laws: [68D2(b)(ii), 68D2(b)(i)]
      not-laws: ["70", 68D2(a)]
      effects: [{kind: settle-claim, outcome: void}]

  - id: claim-dummy-will-not-play-on
    story: >-
      West doubts South's claim and asks to play on, but North refuses. Every normal line makes the tricks claimed.
    source: Law 68D2(b)(i)
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: not-agreed, claim-doubt: line, claim-line-could-fail: no,
       claim-agreement-established: no, concession-partner-objected: no, claim-denied: no, claim-revoke-found: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [68D2(b)(i), 70A, 68D2(a)]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-play-on-after-call
    story: >-
      West calls the director to rule on South's claim, and then suggests playing it out. Every normal line makes the
      tricks claimed.
    source: WBF Commentary, Law 68
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: after-call, claim-doubt: line, claim-line-could-fail: no,
       claim-agreement-established: no, concession-partner-objected: no, claim-denied: no, claim-revoke-found: no,
       claim-dummy-extra-card: no}
    expect:
      laws: [68D2(a), 70A, 68D2(b)]
      not-laws: [68D2(b)(i)]
      says: [you cannot play on]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-asks-whether-to-play-on
    story: West doubts South's claim, and calls the director only to ask whether the table is allowed to play on.
    source: WBF Commentary, Law 68
    irregularity: claim
    facts: {claim-played-on: yes, claim-playing-on: asking-leave, concession-partner-objected: no, claim-denied: no}
    expect:
      laws: [68D2(b), 68D2(b)(i), 68D2(b)(ii)]
      not-laws: ["70", 68D2(a)]
      says: [You may play on]

  - id: claim-played-on-with-extra-card
    story: >-
      South claims, is doubted, and plays on unasked. Dummy proves to have missed a trick. Whichever card leaves dummy,
      the claim is safe.
    source: Law 68D2(b)
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: claimer-asked, claim-dummy-extra-card: yes, claim-doubt: line,
       claim-line-could-fail: no, claim-agreement-established: no, concession-partner-objected: no, claim-denied: no,
       claim-revoke-found: no}
    expect:
      laws: [68D2(b), 64B3]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-played-on-after-revoke
    story: >-
      East shows out of trumps while holding one, and South claims at once. East objects, and South plays on unasked.
      Had East followed, any sensible line would have made the rest.
    source: Law 68D2(b)
    irregularity: claim
    facts:
      {claim-played-on: yes, claim-playing-on: claimer-asked, claim-revoke-found: yes, since-revoke: opponent-claimed,
       offender: defender, claim-holds-after-revoke: yes, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, other-revoke: no}
    expect:
      laws: [68D2(b), 63A4, 68D2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: settle-claim, outcome: stands}

  - id: claim-hand-put-down-by-mistake
    story: >-
      East makes the opening lead out of turn, and South, who is declarer, starts to put the hand down. West says that
      this is a claim.
    source: Law 68A
    irregularity: claim
    facts: {claim-denied: yes, claim-act: not-meant, claim-revoke-found: no, declarer-seat: south}
    expect:
      laws: [68A]
      not-laws: ["70"]
      follow-ups: [opening-lead-out-of-turn]

  - id: claim-only-a-remark
    story: Seeing dummy, South says "this should be easy". West asks for it to be treated as a claim.
    source: Law 68A
    irregularity: claim
    facts: {claim-denied: yes, claim-act: remark, claim-revoke-found: no}
    expect:
      laws: [68A, 68B1, 16B1]
      not-laws: ["70"]
      says: [not a claim]

  - id: claim-partial-and-partner-objects
    story: West shows two cards and says "I get two, you get the rest". East says at once that there may be more.
    source: Law 68B2
    irregularity: claim
    facts: {concession-partner-objected: yes, claim-denied: no, claim-revoke-found: no}
    expect:
      laws: [68B2, 16C1, 16C2, 16B1]
      not-laws: ["70"]
      effects: [{kind: settle-claim, outcome: void}]

  - id: claim-after-earlier-revoke
    story: >-
      East discarded on South's trump ace at trick three while holding the trump queen, and has played on since. At
      trick eight South claims, giving up one club. East objects: the queen must score too, as it always would have.
    source: Laws 64A2 and 70A
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: played, claim-holds-despite-revoke: no, revoke-trick-winner: opponent,
       revoke-later-trick: yes, revoke-damage: no, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [70A, 70D1, 84D, 64A2, 64C1, 61A, 63A, 63B, "83", 92A, 92B]
      no-other-laws: yes
      says: [against the claimer]
      effects:
        - {kind: settle-claim, outcome: changed}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: claim-by-the-revoker
    story: >-
      South wins trick ten by ruffing a heart in hand, and claims the last three. West sees a heart among the cards
      shown, and disputes the claim. The heart is a loser. South makes the other two, and gained nothing more.
    source: Law 63A3
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: nothing, revoke-by-claimers: yes, claim-holds-despite-revoke: no,
       revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no, claim-played-on: no,
       claim-agreement-established: no, concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [63A3, 64A1]
      not-laws: [62A]
      effects:
        - {kind: settle-claim, outcome: changed}
        - {kind: transfer-tricks, tricks: 2, to: non-offenders}

  - id: claim-by-the-revokers-opponent
    story: West discards on a trump while holding the master trump. South claims the rest at once, and West objects.
    source: Law 63A4
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: nothing, revoke-by-claimers: no, offender: defender,
       claim-holds-after-revoke: no, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, other-revoke: no}
    expect:
      laws: [63A4, 62A]
      not-laws: [64A]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: settle-claim, outcome: changed}

  - id: claim-agreed-revoke-found-later
    story: >-
      South claims and the defenders accept. A round later they work out that South had failed to follow suit before
      claiming, and gained a trick by it.
    source: Law 64B5
    irregularity: claim
    facts:
      {claim-agreement-established: yes, claim-revoke-found: yes, revoke-raised-late: yes,
       revoke-raised-when: after-round, revoke-damage: yes, claim-played-on: no, concession-partner-objected: no,
       claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B5, 64C1, 69A, 63A, 63B, 12C1, 84D, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]

  - id: claim-disputed-a-board-later
    story: >-
      South claims and the defenders accept. After bidding on the next board West says that a clever switch might have
      beaten it. West had seen South's cards.
    source: Law 69B2
    irregularity: claim
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: yes,
       given-trick-already-won: no, agreed-trick-likely-won: no, claim-played-on: no, claim-revoke-found: no,
       concession-partner-objected: no, claim-denied: no}
    expect:
      laws: [69B2, 69A, 68D1]
      not-laws: ["70"]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-forgets-trump-after-harmless-revoke
    story: >-
      West threw a diamond on South's club ace at trick two while holding a club, and followed to the next club. At trick
      nine South claims the rest with no word about trumps, having miscounted them. East has one, and could ruff a winner.
      The revoke had no bearing on the play.
    source: Laws 70A and 70C
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: played, claim-holds-despite-revoke: no, revoke-trick-winner: opponent,
       revoke-later-trick: yes, revoke-damage: no, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [70A, 70D1, 64A2]
      says: [against the claimer, worst normal line]
      effects:
        - {kind: settle-claim, outcome: changed}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: claim-misled-by-earlier-revoke
    story: >-
      West showed out on South's trump ace while holding a small trump, and East won the next trick. South later claims
      the rest, "drawing East's last trump". West objects and shows that trump, which South's king would draw all the same.
    source: Our reading of Laws 70A and 84D
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: played, claim-holds-despite-revoke: yes, revoke-trick-winner: opponent,
       revoke-later-trick: yes, revoke-damage: no, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [70A, 84D, 64A2, 64C1, 61A, 63A, 63B, "83", 92A, 92B]
      no-other-laws: yes
      says: [misled the claimer]
      effects:
        - {kind: settle-claim, outcome: stands}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: claim-from-dummy
    story: While South is thinking at trick nine, North, the dummy, says "the rest are ours". West disputes it.
    source: Laws 68A and 43A1(c)
    irregularity: claim
    facts: {claim-denied: yes, claim-act: dummy, claim-revoke-found: no}
    expect:
      laws: [68A, 68B1, 43A1(c), 16B1]
      not-laws: ["70"]
      says: [Play on]
      follow-ups: [dummy-infraction]

  - id: claim-extra-card-before-the-hearing
    story: >-
      South claims, and West objects that dummy has five cards to everyone else's four. Dummy played none to trick two.
      The director has not yet heard the statement.
    source: WBF Commentary, Law 70
    irregularity: claim
    facts:
      {claim-dummy-extra-card: yes, claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no,
       concession-partner-objected: no, claim-denied: no}
    expect:
      status: question
      asks: claim-doubt
      laws: [67B1, 64B3, 70A]
      not-laws: [64A]

  - id: claim-after-revoke-before-the-hearing
    story: >-
      West failed to follow at trick three and played on. South claims at trick nine, and East objects. The director has
      not yet looked at the cards.
    source: Law 70A
    irregularity: claim
    facts:
      {claim-revoke-found: yes, since-revoke: played, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      status: question
      asks: claim-holds-despite-revoke
      laws: [63A1, 70A]
      not-laws: [62A]
      says: [against the claimer]
  - id: dummy-objects-to-claim
    story: Declarer claims all but one trick. Dummy says at once that all the cards are winners, and they are.
    source: Laws 68D2 and 70A
    irregularity: claim
    facts: {claim-denied: yes, claim-act: dummy-objected, concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no, claim-agreement-established: no, claim-dummy-extra-card: no, declarer-would-win-more: yes}
    expect: {laws: [68D2, 70A, 68D2(a), 70B1, 70B2, 70B3], not-laws: ["71"], effects: [{kind: settle-claim, outcome: changed}]}

  - id: objection-informs-the-conceder
    story: >-
      East throws in the hand, and West objects at once.
    source: Law 68B2
    irregularity: concession
    facts:
      offender-seat: east
      declarer-seat: south
      concession-partner-objected: yes
      claim-revoke-found: no
    expect:
      laws: [68B2]
      verdict: [nothing is conceded, Play on]
      says: [South may]
      effects: [{kind: settle-claim, outcome: void}]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: west}}]

  - id: claim-with-a-defenders-revoke
    story: South claims. The cards are faced, and show that West has revoked.
    source: Laws 63A and 70A
    irregularity: claim
    facts:
      {offender-seat: south, claim-revoke-found: yes, claim-played-on: no, claim-agreement-established: no,
       concession-partner-objected: no, claim-denied: no}
    expect:
      status: paused
      asks: since-revoke
      laws: [63A]
      verdict: [revoke is ruled on first]
      follow-ups: [{irregularity: revoke, facts: {offender-seat: west, revoke-claim-disputed: yes}}]

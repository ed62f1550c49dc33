format: 1
cases:
  - id: wbf-16-misbidder-must-explain-agreement
    story: >-
      Over West's 1H, North bids 3C on a weak hand with seven clubs. The pair has agreed that it shows spades and
      diamonds. South alerts, which reminds North, and bids 3S. West asks, doubts the answer and calls the director, who
      finds the agreement on both cards.
    published: yes
    source: WBF Commentary, Law 20
    irregularity: misinformation
    facts:
      misinformation-stage: auction
      misinformation-raised-by: opponent
      explanation-finding: misbid
    expect:
      status: paused
      asks: misunderstanding-revealed
      laws: [75C, 75A, 20F1, 16B1, 40C2, 73C1]
      says: [must still alert and explain]

  - id: wbf-16-partner-fails-to-alert
    story: >-
      Over West's 1H, North bids 3C with five spades and five diamonds, as agreed. South does not alert. Before East
      calls, North asks the director in private what to do.
    published: yes
    source: WBF Commentary, Law 20
    irregularity: misinformation
    facts:
      misinformation-stage: at-once
      misinformation-raised-by: nobody
    expect:
      laws: [20F5(a), 75B3, 20F5(b)(i), 20F5(b)(ii), 75C, 75A, 16B1, 73C1, 20F1]
      says: [Say nothing]
      follow-ups: [misinformation]

  - id: defender-asks-before-lead
    story: >-
      West's overcall was wrongly explained by East. The auction ends with South as declarer. Before the lead, West asks
      the director in private whether to speak.
    source: Laws 20F5(b)(i) and 75B3
    irregularity: misinformation
    facts:
      misinformation-stage: before-lead
      misinformation-raised-by: nobody
      misinforming-side: defending
    expect:
      laws: [20F5(b)(i), 75B3, 75A, 73C1]
      not-laws: [21B1]
      says: [until play ends]
      follow-ups: [misinformation]

  - id: defender-corrects-before-lead
    story: >-
      After the final pass and before the lead, West, a defender, announces that East explained the overcall wrongly.
      Their cards bear West out. The declaring side's last call would have been the same anyway.
    source: Laws 20F5(b)(i) and 16B1
    irregularity: misinformation
    facts:
      misinformation-stage: before-lead
      misinformation-raised-by: partner
      misinforming-side: defending
      explanation-finding: wrong
      call-influenced: no
    expect:
      status: paused
      asks: misinformation-damage
      laws: [20F5(b)(i), 16B1, 75B3, 73C1]
      says: [may not correct partner]
      follow-ups: [unauthorized-information]

  - id: partner-corrects-in-auction
    story: >-
      North explains South's 2D as natural. Before West calls, South says "No, it's a transfer", as their cards show.
    source: Laws 20F5(a) and 16B1
    irregularity: misinformation
    facts:
      misinformation-stage: at-once
      misinformation-raised-by: partner
      explanation-finding: wrong
    expect:
      status: paused
      asks: misunderstanding-revealed
      laws: [20F5(a), 16B1, 75A, 75B3, 21B1(a), 16B3, 73C1, 75B1, 75D1, 21B, "83", 92A, 92B]
      no-other-laws: yes
      says: [may not correct partner, gain nothing from being corrected, each other's alerts]

  - id: mi-no-agreement-announced
    story: >-
      North opens 1NT and East overcalls. South bids 2D, meaning to play there, and North announces hearts. They have
      never discussed the position. After play the director finds that East-West, told so, would have reached a making
      heart contract. They made no bad error. South had no further call to choose, and became dummy.
    published: yes
    source: https://www.whidco.com/Unit114acbl/750DirectorCorner/853_Law75c.htm
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: no-agreement
      misinformation-damage: auction
      misunderstanding-revealed: no
      non-offender-error: none
    expect:
      laws: [75D2, 21B3, 75D3, 75B1, 40B3(a), 12B1, 40B5(b), 40B3(b), 75A, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]
      not-laws: [75C]

  - id: mi-no-evidence-presume-misexplanation
    story: >-
      North opens 2C, meaning a weak hand with both majors, and hears South explain it as strong and artificial. Their
      card is silent. After play the director finds that East-West would have competed and done better if told North's
      meaning. North made further calls.
    published: yes
    source: https://www1.dal13.sl.bridgebase.com/forums/topic/53763-2c-strong-or/page__p__644424
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: unproved
      misinformation-damage: auction
      misunderstanding-revealed: yes
    expect:
      status: question
      asks: logical-alternative
      laws: [21B1(b), 75A, 75B1, 16B1, 73C1]
      says: [treat the explanation as wrong, poll five or more]
      not-laws: [75C]

  - id: misbid-result-stands
    story: >-
      West opens 2D with six diamonds, forgetting that both cards show it as both majors. East explains it correctly,
      and North bids 3NT, which ends the auction. North-South miss their heart fit and complain after play. They played
      online, and West could not see the explanation.
    source: Law 75C
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: misbid
      misunderstanding-revealed: no
    expect:
      verdict: [not change the score]
      laws: [75C, 21B1(b), 75A]
      not-laws: [21B3]
      says: [no offence]

  - id: misbid-but-alert-used
    story: >-
      North bids 3C with clubs, forgetting that both cards show spades and diamonds. South explains it correctly and
      bids 3S. North, with three spades, runs to 4C and saves 500. Most of those polled pass 3S. East-West do nothing
      foolish.
    source: Laws 75C and 75A
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: misbid
      misunderstanding-revealed: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [75C, 75A, 16B3]
      not-laws: [21B3]
      effects: [{kind: adjust-score, score: assigned}]

  - id: opponent-did-not-listen
    story: >-
      North's 1NT is properly announced as 12 to 14. East assumes 15 to 17, misdefends, and asks for a ruling after
      play.
    source: Law 21A
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: misunderstood
    expect:
      laws: [21A]
      not-laws: [21B3]

  - id: bluff-is-not-misinformation
    story: >-
      West's 1S overcall is correctly explained as natural. After play it turns out that West bid it on purpose with two
      spades. East raised normally, had never seen West do it, and no regulation forbids it.
    source: Laws 75C and 40C1
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: psychic
      psychic-call-banned: no
      partner-expected-departure: no
    expect:
      laws: [75C, 40C1]
      says: [score stands]

  - id: bluff-suspected-in-play
    story: >-
      At trick four declarer finds that West's 1S overcall, explained as natural, was made on two cards. In private West
      says that it was deliberate.
    source: Laws 75C and 40C2
    irregularity: misinformation
    facts:
      misinformation-stage: play
      misinformation-raised-by: opponent
      explanation-finding: psychic
    expect:
      status: paused
      asks: psychic-call-banned
      laws: [75C, 40C2, 40C1, 40A3]
      not-laws: [21B]

  - id: dummy-asks-before-lead
    story: >-
      South wrongly explained North's bid, and is to be declarer. After the final pass North asks the director in
      private whether to speak.
    source: Laws 20F5(b)(ii) and 75B3
    irregularity: misinformation
    facts:
      misinformation-stage: before-lead
      misinformation-raised-by: nobody
      misinforming-side: declaring
    expect:
      status: question
      asks: explanation-finding
      laws: [20F5(b)(ii), 75B3]
      says: [Hold up the opening lead]

  - id: defender-corrects-in-play
    story: >-
      At trick three West, a defender, tells declarer that East explained the overcall wrongly.
    source: Laws 20F5(b)(i) and 75B3
    irregularity: misinformation
    facts:
      misinformation-stage: play
      misinformation-raised-by: partner
      misinforming-side: defending
    expect:
      status: question
      asks: explanation-finding
      laws: [20F5(b)(i), 75B3, 16B1]
      says: [may not correct partner until play is over]

  - id: dummy-unsure-of-the-agreement
    story: >-
      South explains North's 3C as weak. After the final pass North, who will be dummy, takes the director aside and
      cannot remember what they agreed.
    source: WBF minute, 2010
    irregularity: misinformation
    facts:
      misinformation-stage: before-lead
      misinformation-raised-by: unsure
    expect:
      laws: [20F5(b), 20F6, 75A, 73C1]
      no-other-laws: yes
      not-laws: [21B1(a)]
      says: [need not speak now]
      follow-ups: [misinformation]

  - id: later-alert-shows-up-a-missed-one
    story: >-
      South fails to alert North's two-suited 3C, and later bids 4C. North alerts it and explains it correctly, which
      shows South the mistake. The opponents' last call was not affected.
    source: WBF Commentary, Example 17
    irregularity: misinformation
    facts:
      offender-seat: south
      misinformation-stage: auction
      misinformation-raised-by: later-answer
      explanation-finding: wrong
      call-influenced: no
    expect:
      status: paused
      asks: misinformation-damage
      laws: [20F1, 20F5(a), 16B1, 75B1]
      not-laws: [75B3, 16A2, 73C2]
      says: [It was right to alert, South must take care, may use both versions]
      follow-ups: [unauthorized-information]

  - id: defender-who-must-wait-is-named
    story: >-
      South is to declare. West has misexplained East's overcall, and before the lead East asks the director in private
      what to do.
    source: Law 20F5(b)(i)
    irregularity: misinformation
    facts:
      offender-seat: west
      misinforming-side: defending
      misinformation-stage: before-lead
      misinformation-raised-by: nobody
    expect:
      laws: [20F5(b)(i)]
      verdict: [East is defending]
      follow-ups: [{irregularity: misinformation, facts: {offender-seat: west, misinformation-stage: after-play}}]

  - id: corrected-player-is-the-one-bound
    story: >-
      North misexplains South's bid, and South corrects it aloud before East has called.
    source: Laws 20F5(a) and 16B1
    irregularity: misinformation
    facts:
      offender-seat: north
      misinformation-stage: at-once
      misinformation-raised-by: partner
      explanation-finding: wrong
    expect:
      status: paused
      laws: [20F5(a), 16B1]
      verdict: [East-West get the right information, No call changes]
      says: [North must take care to gain nothing from being corrected]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: south}}]

  - id: bluffer-is-the-explainers-partner
    story: >-
      North rightly explains South's opening, which was a bluff. North had no reason to suspect it.
    source: Laws 75C and 40C1
    irregularity: misinformation
    facts:
      offender-seat: north
      misinformation-stage: after-play
      explanation-finding: psychic
      psychic-call-banned: no
      partner-expected-departure: no
    expect:
      laws: [75C, 40C1]
      verdict: [The score stands, South may bluff when North]

format: 1
cases:
  - id: wbf-17-alert-exposes-partners-error
    story: >-
      North's 3C over 1H shows spades and diamonds, but South does not alert it and bids 4C over East's 3H. By agreement
      4C is a strong raise. North asks whether to alert it, since that will show South the mistake.
    published: yes
    source: WBF Commentary, Law 20
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: exposes-error
    expect:
      laws: [20F1, 20F5(a), 20F4(a), 16B1, 73A1, 75A]
      says: [Always alert]
      follow-ups: [misinformation]

  - id: wbf-hypothetical-question
    story: >-
      West is told that a 5D reply to 4NT shows a preference for diamonds. West then asks what it would have shown had
      4NT asked for aces.
    published: yes
    source: WBF Commentary, Law 20
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: hypothetical
    expect:
      laws: [20F1]
      says: [need not be answered]

  - id: wbf-41-asks-only-with-the-suit
    story: >-
      East overcalls 3C with no alert. South, with five good clubs, asks what it means. South asks such questions only
      when holding the suit.
    published: yes
    source: WBF Commentary, Law 40
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: shows-holding
    expect:
      laws: [16B1, 20F1, 73B, 73C1, "83", 92A, 92B]
      says: [not allowed]
      follow-ups: [unauthorized-information]
      no-other-laws: yes

  - id: asks-and-passes
    story: >-
      In turn, West asks about an alerted 2C and passes. North says that only a player who means to bid may ask.
    source: Laws 20F1 and 20F3
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: own-turn
    expect:
      laws: [20F1, 20F3, 16B1, 20F2, 73C1]
      says: [even if you then pass]
      follow-ups: [unauthorized-information]

  - id: adds-to-partners-question
    story: >-
      West asks about 2C in turn. Before West has called, East asks a further question.
    source: Law 20F1
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: out-of-turn
    expect:
      laws: [20F1, 20F2, 41B, 16B1, 73C1, "83", 92A, 92B]
      says: [only at your own turn]
      not-laws: [20G]
      no-other-laws: yes

  - id: asks-for-partner
    story: >-
      West knows the opponents' method well, and admits to asking only so that East would hear.
    source: Law 20G1
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: for-partner
    expect:
      laws: [20G1, 90A, 16B1]
      says: [may not ask]

  - id: asks-to-trap
    story: >-
      West has read the opponents' card, and asks only in the hope that North will get the answer wrong.
    source: Law 20G2
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: to-trap
    expect:
      laws: [20G2, 90A, 12A1]
      says: [may not ask]

  - id: convention-name-only
    story: >-
      Asked about 2C, North gives only the convention's name. East wants to know what it shows.
    source: Law 40B5(a)
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: too-little
    expect:
      laws: [40B5(a), 20F1]
      says: [Tell them everything]
      follow-ups: [misinformation]

  - id: agreement-forgotten
    story: >-
      North alerts 3D, and says that it is artificial but cannot remember what they agreed.
    source: Law 20F1
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: forgotten
    expect:
      laws: [20F1, 16B1]
      says: [away from the table]

  - id: no-agreement-to-explain
    story: >-
      North says that 3D is undiscussed. East wants North sent away so that South can explain it.
    source: Law 75D2
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: undiscussed
    expect:
      laws: [75D2, 40B5(a), 20F1]
      says: [Do not send]

  - id: bidder-asked-to-confirm
    story: >-
      East hears North's answer, then asks South, who made the bid, whether it is right.
    source: Law 20F1
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: wrong-player
    expect:
      laws: [20F1, 16B1]
      says: [Never allow it as a check]

  - id: answer-corrected-at-once
    story: >-
      North explains 2H as strong, and changes that to weak before either opponent calls. Their cards say weak.
    source: Laws 20F4(a) and 75A
    irregularity: question-about-call
    facts:
      question-issue: answer
      answer-problem: wrong
      misinformation-stage: at-once
      misinformation-raised-by: explainer
      explanation-finding: wrong
    expect:
      status: paused
      asks: misunderstanding-revealed
      laws: [20F4(a), 75A, 20F6]
      says: [may use both versions]
      not-laws: [21A, 21B1(b)]

  - id: notes-between-boards
    story: >-
      North reads the pair's notes before either partner takes the cards for the next board.
    source: Law 40B2(b)
    irregularity: memory-aid
    facts:
      aid-consulted: own-card
      aid-moment: between-boards
    expect:
      laws: [40B2(b), 17A, 40B2(d)]
      not-laws: [12A1]
      says: [allowed]

  - id: dummy-checks-own-card
    story: >-
      After the final pass and before the lead, dummy looks at the pair's own card to check an explanation.
    source: Law 40B2(b)
    irregularity: memory-aid
    facts:
      aid-consulted: own-card
      aid-moment: declaring-before-lead
    expect:
      laws: [40B2(b)]
      says: [may check]

  - id: defender-checks-own-card
    story: >-
      After the final pass, West looks at the pair's own card to see what they lead from ace-king.
    source: Laws 40B2(b) and 20G3
    irregularity: memory-aid
    facts:
      aid-consulted: own-card
      aid-moment: defending-before-lead
    expect:
      laws: [40B2(b), 20G3, 12A1, 90A]
      says: [may not look]

  - id: score-read-from-bidding-card
    story: >-
      On turn in the auction, South reads the back of a bidding card to see what a save would cost.
    source: Law 40B2(d)
    irregularity: memory-aid
    facts:
      aid-consulted: other-aid
      aid-moment: own-turn
    expect:
      laws: [40B2(d), 16A1(d), 12A1]
      says: [may not use, backs of bidding cards]

  - id: opponents-card-in-turn
    story: >-
      On turn in the auction, East reads the opponents' card.
    source: Law 40B2(c)(iii)
    irregularity: memory-aid
    facts:
      aid-consulted: opponents-card
      aid-moment: own-turn
    expect:
      laws: [40B2(c)(iii)]
      not-laws: [16B1, 40B2(b), 40B2(d)]
      says: [allowed]

  - id: opponents-card-at-partners-turn
    story: >-
      While West is thinking in the auction, East picks up the opponents' card and studies it.
    source: Laws 40B2(c)(iii) and 16B1
    irregularity: memory-aid
    facts:
      aid-consulted: opponents-card
      aid-moment: other-turn
    expect:
      laws: [40B2(c)(iii), 16B1, 12A1]
      says: [only at your own turn]

  - id: barred-player-asks
    story: >-
      An earlier ruling obliges West to pass. On turn, West asks what South's 3C means.
    source: Footnote to Law 20F1
    irregularity: question-about-call
    facts:
      question-issue: question
      question-problem: out-of-turn
    expect:
      laws: [20F1 fn]
      says: [nor may a player who has to pass]

  - id: opponents-card-before-round
    story: >-
      On sitting down, before anyone has touched a board, East reads the opponents' system card.
    source: Law 40B2(c)(i)
    irregularity: memory-aid
    facts:
      aid-consulted: opponents-card
      aid-moment: between-boards
    expect:
      laws: [40B2(c)(i)]
      not-laws: [40B2(b), 12A1]

  - id: declarer-reads-opponents-card
    story: >-
      After the final pass and before the lead, declarer looks up the defenders' leads on their system card.
    source: Law 40B2(c)(ii)
    irregularity: memory-aid
    facts:
      aid-consulted: opponents-card
      aid-moment: declaring-before-lead
    expect:
      laws: [40B2(c)(ii)]
      not-laws: [40B2(b), 12A1]

  - id: opponents-card-to-answer
    story: >-
      In the auction West asks North about South's double. That depends on what West's 2D showed, so North looks at the
      opponents' card.
    source: Law 40B2(c)(iv)
    irregularity: memory-aid
    facts:
      aid-consulted: opponents-card
      aid-moment: to-answer
    expect:
      laws: [40B2(c)(iv)]
      not-laws: [12A1]

  - id: scoring-table-between-boards
    story: >-
      With both of the pair's hands still in the next board, South looks up the score for a doubled contract.
    source: Laws 40B2(d) and 17A
    irregularity: memory-aid
    facts:
      aid-consulted: other-aid
      aid-moment: between-boards
    expect:
      laws: [40B2(d), 17A]
      not-laws: [12A1]
      says: [allowed]

  - id: own-card-while-opponent-thinks
    story: >-
      While West is thinking in the auction, South checks the pair's own card to see what North's bid shows.
    source: Laws 40B2(b) and 20G3
    irregularity: memory-aid
    facts:
      aid-consulted: own-card
      aid-moment: other-turn
    expect:
      laws: [40B2(b), 20G3]
      not-laws: [40B2(c)]
      says: [may not look]

  - id: question-binds-the-partner
    story: >-
      West asks about 1C at East's turn to call.
    source: Laws 20F1 and 16B1
    irregularity: question-about-call
    facts:
      offender-seat: west
      question-issue: question
      question-problem: out-of-turn
    expect:
      laws: [20F1, 16B1]
      verdict: [West may not ask]
      says: [East must not use]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: west}}]

  - id: forgetful-player-leaves-the-table
    story: >-
      North knows that South's 2D is artificial, but cannot remember what it shows.
    source: WBF minute, 1998
    irregularity: question-about-call
    facts:
      offender-seat: north
      question-issue: answer
      answer-problem: forgotten
    expect:
      laws: [20F1]
      verdict: [send North away, South gives the agreement]

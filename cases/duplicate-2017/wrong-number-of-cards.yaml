format: 1
cases:
  - id: fourteen-counted-face-down
    story: In round 2, North counts 14 cards face down and East counts 12. Nobody has looked at either hand.
    source: Law 13A1
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: no,
       board-just-dealt: no, misplaced-card-seen: no}
    expect:
      laws: [13A1]
      not-laws: [13A2, "14"]
      says: [play the board as usual]

  - id: fourteen-seen-before-calling
    story: >-
      South, who has 13 cards, opens. West then finds 14 cards in a sorted hand, and North has 12. Neither has called.
    source: Law 13A2
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: no,
       board-just-dealt: no, misplaced-card-seen: yes}
    expect:
      status: paused
      asks: misplaced-card-affected
      laws: [13A2]
      not-laws: [13B, 16B, 16C]
      says: [board is played and scored]

  - id: seen-card-guides-declarer
    story: >-
      In round 2, before calling, South finds 14 cards in a sorted hand, and the club queen goes back to West. South
      becomes declarer and, with a two-way guess, finesses West for it.
    source: Law 13A2
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: no,
       board-just-dealt: no, misplaced-card-seen: yes, misplaced-card-affected: yes}
    expect:
      laws: [13A2, 12C1(b)]
      not-laws: [16B, 13B]
      effects: [{kind: adjust-score, score: assigned}]

  - id: seen-card-is-harmless
    story: >-
      In round 2, before calling, West finds 14 cards in a sorted hand, and the club two goes back to North. North
      becomes dummy, and the card plays no part.
    source: Law 13A2
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: no,
       board-just-dealt: no, misplaced-card-seen: yes, misplaced-card-affected: no}
    expect:
      laws: [13A2]
      not-laws: [13B]
      says: [result stands]

  - id: wc-fourteen-twelve-in-auction
    story: >-
      North has passed when it comes out that North holds 14 cards and East 12. The stray card is a small club, and the
      director thinks that the board can still be played.
    source: http://qldbridge.com/director/qldQandA.php?first=22&last=30
    published: yes
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: yes}
    expect:
      status: paused
      asks: misplaced-card-affected
      laws: [13B1]
      not-laws: [13B2]
      says: [No call may be changed]

  - id: corrected-deal-misleads
    story: >-
      North opens one spade with 14 cards. A small spade goes back to East and play goes on. Expecting five spades with
      North, the defenders misjudge and let the contract make.
    source: Law 13B1
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: yes,
       misplaced-card-affected: yes}
    expect:
      laws: [13B1]
      not-laws: [13B2]
      effects: [{kind: adjust-score, score: assigned}]

  - id: corrected-deal-is-harmless
    story: >-
      North passes with 14 cards. A small club goes back to East, and the board is played to the same result as
      everywhere else.
    source: Law 13B1
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: yes,
       misplaced-card-affected: no}
    expect:
      laws: [13B1]
      not-laws: [13B2]
      says: [result stands]

  - id: wc-fourteen-twelve-late-in-play
    story: >-
      At matchpoint pairs, with a few tricks left, East turns out to have started with 14 cards and West with 12.
      Neither counted, and North-South did nothing wrong. Nobody can say how the right deal would have gone.
    source: http://www.bridgewebs.com/castleknock/page12.html
    published: yes
    differs: The club gave North-South average. Law 12C2(a) gives average plus to a side that is in no way at fault.
    irregularity: wrong-number-of-cards
    facts:
      {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: no,
       true-result-foreseeable: no, event-form: pairs, lost-board-fault: one-directly}
    expect:
      laws: [13B2, 12C2(a), 7B2, 12C1(b), 90B7]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: fourteen-found-after-play
    story: >-
      After play, East is found to have started with 14 cards and West with 12. The stray card was a small club, and
      South had ten top tricks in a routine game.
    source: Law 13D
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: in-time, true-result-foreseeable: yes}
    expect:
      laws: [13D, 90B6]
      not-laws: [13B]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: assigned}

  - id: surplus-card-in-hand
    story: At trick four West finds a card from another pack among the unplayed cards. Everyone has 13 without it.
    source: Law 13C
    irregularity: wrong-number-of-cards
    facts: {card-count: surplus, surplus-card-played: no}
    expect:
      laws: [13C]
      not-laws: [13D]
      says: [will not be adjusted]

  - id: surplus-card-played
    story: >-
      At trick six it is found that South won trick two with an ace from another pack. Everyone has 13 cards without it.
    source: Law 13C
    irregularity: wrong-number-of-cards
    facts: {card-count: surplus, surplus-card-played: yes, ruling-request-time: during-play}
    expect:
      status: paused
      asks: surplus-card-affected
      laws: [13C]
      not-laws: [13D]
      says: [play goes on]

  - id: surplus-ace-won-a-trick
    story: >-
      After play it is found that South had 14 cards and won a trick with an ace from another pack. The others had 13
      each.
    source: Law 13C
    irregularity: wrong-number-of-cards
    facts: {card-count: surplus, surplus-card-played: yes, ruling-request-time: in-time, surplus-card-affected: yes}
    expect:
      laws: [13C]
      not-laws: [13D]
      effects: [{kind: adjust-score, score: assigned}]

  - id: surplus-two-was-thrown
    story: >-
      After play it is found that East had 14 cards and threw a two from another pack on a winner. The others had 13
      each, and East had other useless cards.
    source: Law 13C
    irregularity: wrong-number-of-cards
    facts: {card-count: surplus, surplus-card-played: yes, ruling-request-time: in-time, surplus-card-affected: no}
    expect:
      laws: [13C]
      not-laws: [13D]
      says: [result stands]

  - id: wc-duplicate-card-in-pack
    story: >-
      At matchpoint pairs West leads the three of spades, and dummy has one too. Each hand has 13 cards, and the six of
      spades is nowhere. The director does not think that the deal can be rescued.
    source: https://www.ebu.co.uk/forum/discussion/90/wrong-cards
    published: yes
    irregularity: wrong-number-of-cards
    facts: {card-count: false-pack, ruling-request-time: during-play, deal-correctable: no, event-form: pairs, lost-board-fault: neither}
    expect:
      laws: [1A, 12C2(a), 12A2]
      not-laws: [12C2(b)]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: duplicate-card-found-early
    story: >-
      Before calling, North sees two club fours in a hand of 13. The hand record shows that one should be the club five.
    source: Our reading of Laws 1, 13 and 14
    irregularity: wrong-number-of-cards
    facts: {card-count: false-pack, ruling-request-time: during-play, deal-correctable: yes}
    expect:
      laws: [1A, 13C, 14C, 14A3]
      says: [swap the wrong card]

  - id: too-many-left-is-a-defective-trick
    story: >-
      At trick nine West has six cards left and the others five. West has seven played cards, having missed trick four,
      which East won.
    source: Law 67B1
    irregularity: wrong-number-of-cards
    facts:
      {card-count: thirteen-each, trick-defect: no-card, defective-trick-noticed: in-play, offender: defender,
       defective-trick-winner: partner, missed-trick-twelve: no, other-revoke: no, revoke-raised-late: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [67B1, 64A2]
      not-laws: ["13", "14"]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: too-few-is-a-missing-card
    story: >-
      After one round of bidding, West counts 12 cards. The others have 13, and a card is still in the West pocket.
    source: Law 14A1
    irregularity: wrong-number-of-cards
    facts: {card-count: short, missing-card-noticed: before-lead, missing-card-found: elsewhere}
    expect:
      laws: [14A1, 14A3, 14C, 13 fn]
      not-laws: [13A, 13B]

  - id: dummy-looks-a-card-short
    story: >-
      At trick five dummy seems to be a card short. The card is lying behind another in dummy, and dummy has always
      followed suit.
    source: Law 41D
    irregularity: missing-card
    facts: {card-count: dummy-hidden, dummy-failed-to-follow: no, play-over: no}
    expect:
      status: paused
      asks: dummy-layout-damage
      laws: [41D]
      not-laws: ["13", "14", "67"]

  - id: fourteen-cards-on-a-new-deal
    story: >-
      In the first round, the table deals board 1 by hand. North looks at 14 cards and East has 12. Nobody has called.
    source: Law 6D1
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: no, misplaced-card-seen: yes, board-just-dealt: yes}
    expect:
      laws: [6D1, 6B]
      not-laws: [13A]
      effects: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]

  - id: new-deal-miscounted-face-down
    story: >-
      In the first round, the table deals board 2 by hand. Before anyone looks at a card, South counts 14 and West 12.
    source: Law 6D1
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: no, misplaced-card-seen: no, board-just-dealt: yes}
    expect:
      laws: [6D1]
      not-laws: [13A]
      effects: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]

  - id: duplicate-card-found-after-play
    story: >-
      At matchpoint pairs, going over a finished board, the players find two club fours and no club five. Each hand had
      13 cards, and the two cards would have been easy to swap. Nobody at the table is to blame.
    source: Our reading of Laws 1 and 12
    irregularity: wrong-number-of-cards
    facts:
      {card-count: false-pack, ruling-request-time: in-time, deal-correctable: yes, event-form: pairs, lost-board-fault: neither}
    expect:
      laws: [1A, 12A2, 12C2(a)]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: fourteen-and-twelve-reported-next-week
    story: >-
      A week after the scores were posted, North works out from the hand record that North bid and played board 6 with
      14 cards and East with 12. The club has set no time limits of its own.
    source: Laws 13D, 81C3 and 92B
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: too-late}
    expect:
      laws: [81C3, 92B]
      not-laws: [13D, 12C]
      says: [the score stands]

  - id: stray-ace-reported-next-day
    story: >-
      The day after the scores were posted, West shows that South held a fourteenth card on board 9, an ace from another
      pack, and won trick three with it. The other hands were complete. The club has set no time limits of its own.
    source: Laws 13C, 81C3 and 92B
    irregularity: wrong-number-of-cards
    facts: {card-count: surplus, surplus-card-played: yes, ruling-request-time: too-late}
    expect:
      laws: [13C, 81C3, 92B, 79C]
      no-other-laws: yes
      not-laws: [12C]
      says: [the score stands, extra card out]

  - id: false-pack-found-next-week
    story: >-
      Dealing for the next week's game, a helper finds that board 4 was played with two club fives and no club six. The
      scores were posted six days ago, and the club has set no time limits of its own.
    source: Laws 1A, 81C3 and 92B
    irregularity: wrong-number-of-cards
    facts: {card-count: false-pack, ruling-request-time: too-late}
    expect:
      laws: [1A, 81C3, 92B]
      not-laws: [12A2, 12C]
      says: [the score stands, Mend the pack]

  - id: fourteen-and-twelve-verdict
    story: North has bid on 14 cards. The extra one is East's small club, and the auction still makes sense.
    source: Law 13B1
    irregularity: wrong-number-of-cards
    facts: {offender-seat: north, card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: yes}
    expect:
      status: paused
      laws: [13B1]
      verdict: [put right, No call may be changed]

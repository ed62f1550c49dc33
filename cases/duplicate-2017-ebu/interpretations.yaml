format: 1
cases:
  - id: ebu-two-small-meant-played
    story: East means to play the club four, and the six falls face up with it. East chooses the four.
    source: White Book 8.58
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: no
      other-penalty-cards: none
      cards-played-together: two-small
      small-card-chosen: meant
    expect:
      laws: [WB 8.58, 58B2]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: ebu-two-small-other-played
    story: East means to play the club four, and the six falls face up with it. East chooses the six.
    source: White Book 8.58
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: no
      other-penalty-cards: none
      cards-played-together: two-small
      small-card-chosen: other
    expect:
      laws: [WB 8.58, 58B2]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ebu-honour-meant-and-played
    story: East means to play the club king, and the six falls face up with it. East chooses the king.
    source: Law 58B2
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: no
      other-penalty-cards: none
      cards-played-together: honour-and-small
      honour-or-small-card: honour
      small-card-meant: no
    expect:
      laws: [58B2]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: ebu-honour-played-instead
    story: East means to play the club six, and the king falls face up with it. East chooses the king.
    source: White Book 8.58
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: no
      other-penalty-cards: none
      cards-played-together: honour-and-small
      honour-or-small-card: honour
      small-card-meant: yes
    expect:
      laws: [WB 8.58, 58B2]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ebu-false-pack-in-auction
    story: During the auction at matchpoints, North finds two club threes and no club two in a hand of 13 cards.
    source: White Book 8.1.1
    irregularity: wrong-number-of-cards
    facts: {card-count: false-pack, ruling-request-time: during-play, event-form: pairs, lost-board-fault: neither}
    expect:
      laws: [WB 8.1.1, 1A, 12C2(a)]
      not-laws: [12C2(b)]
      says: [cancelled]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: ebu-false-pack-after-play
    story: After a board at matchpoints, the table sees that the pack has two club threes and no club two.
    source: White Book 8.1.1
    irregularity: wrong-number-of-cards
    facts: {card-count: false-pack, ruling-request-time: in-time, event-form: pairs, lost-board-fault: neither}
    expect:
      laws: [WB 8.1.1, 1A, 12A2, 12C2(a)]
      not-laws: [12C2(b)]
      says: [cancelled]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: ebu-asks-to-play-on
    story: >-
      Declarer claims three tricks with the ace, king and five opposite two small cards, forgetting the doubleton jack. The
      defenders call the director to ask whether they may play on.
    source: White Book 8.68.1
    irregularity: claim
    facts:
      claim-played-on: yes
      claim-playing-on: asking-leave
      claim-doubt: suit-order
      claim-line-could-fail: no
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
    expect:
      laws: [WB 8.68.1, 68D2(a), 68D2(b), WB 8.70.5, 70E2]
      not-laws: [68D2(b)]
      says: [cannot play on, from the top]
      effects:
        - {kind: settle-claim, outcome: stands}

  - id: ebu-claim-meets-bad-break
    story: >-
      Declarer claims, saying that the diamonds are good. They break five-one, though a switch to clubs would still bring in
      the rest.
    source: White Book 8.70.9
    irregularity: claim
    facts:
      claim-played-on: no
      claim-doubt: line
      claim-line-could-fail: yes
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
    expect:
      laws: [WB 8.70.9, 70D1, 70 fn]
      says: [bad break]
      effects:
        - {kind: settle-claim, outcome: changed}

  - id: ebu-director-error-after-play
    story: >-
      At matchpoints, the director forgets to offer the chance to accept an insufficient bid. The board is played out, and
      might have gone many ways.
    source: White Book 8.82.1
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: unclear, event-form: pairs}
    expect:
      laws: [WB 8.82.1, 82C, 12C1(c)]
      says: [Do not give averages]
      effects:
        - {kind: adjust-score, score: split}

  - id: ebu-kept-quiet
    story: South overhears that 6S makes, bids it on thin values, and tells the director only afterwards.
    source: White Book 8.16.1.2
    irregularity: extraneous-information
    facts: {extraneous-stage: finished, extraneous-affected-result: yes}
    expect:
      laws: [WB 8.16.1.2, 16D1, 16D2(c)]
      not-laws: [16D2(d)]
      says: [standard penalty]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-third-hand-pause
    story: >-
      Dummy plays at once to trick one, and East thinks about the deal before playing a singleton. Declarer misplaces the
      suit.
    source: White Book 8.73
    irregularity: deception
    facts: {misled-by: manner, play-over: yes, false-inference: yes, bridge-reason: yes}
    expect:
      laws: [WB 8.73, 73D1, 73E2]
      says: [score stands]

  - id: ebu-poll
    story: North passes after thirty seconds, as all agree. The director is called before South's turn.
    source: White Book 8.16.6.1
    irregularity: unauthorized-information
    facts: {information-source: tempo, information-passed: agreed, play-over: no}
    expect:
      status: paused
      asks: logical-alternative
      laws: [WB 8.16.6.1, 16B1(b)]
      says: [one in five]

  - id: ebu-own-revoke-after-slow-pass
    story: >-
      At matchpoints, South bids 4S after North's slow pass, where most would pass. Two down doubled would be a top for
      East-West, but West revokes and it makes.
    source: White Book 4.1.3
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: serious-error
      damage-without-own-error: no
      event-form: pairs
    expect:
      laws: [WB 4.1.3, WB 2.9.1.2, 12C1(e)(ii), 12B1, 73C1, 73C2, 12C1(c), 12C1(e)]
      not-laws: [12B2, 12C1(d)]
      says: [unsettled view]
      effects:
        - {kind: adjust-score, score: split}

  - id: ebu-late-ruling
    story: Ten minutes after the session, a pair asks for a ruling on a pause that it remarked on in round two.
    source: White Book 8.9.1
    irregularity: appeal
    facts: {appeal-request: first-ruling, appeal-in-time: yes}
    expect:
      laws: [WB 8.9.1, 92B]
      says: [pointed out at the time]

  - id: ebu-score-corrected
    story: Just after the session, the director sees a vulnerable 3NT with an overtrick scored as 430. Both pairs have gone.
    source: White Book 8.9.1
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: yes}
    expect:
      laws: [WB 8.9.1, 79C1, "77"]
      says: [wholly sure]

  - id: ebu-overheard-before-board
    story: At Butler pairs, South overhears the whole of the next board. The director decides that it cannot be played.
    source: White Book 8.12.3
    irregularity: extraneous-information
    facts: {extraneous-stage: before-auction, extraneous-interferes: yes, extraneous-remedy: adjust, event-form: imp-pairs}
    expect:
      laws: [WB 8.12.3, 12C2(a), 12C2(b), 12C2(c)]
      not-laws: [12C1(e)]
      says: [two IMPs at IMP pairs, 10% at matchpoints, three IMPs at teams]
      effects:
        - {kind: adjust-score, score: artificial}

  - id: ebu-dummy-speaks-first
    story: >-
      The lead is in hand, but South has called a card from dummy. North is the first to object. The defenders accept the
      lead.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      dummy-action: warned
      dummy-warning: wrong-hand
      dummy-warning-moment: done
      offender: dummy
      last-trick-lead: no
      card-after-lead: no
      told-to-lead: no
      players-settled-lead: no
      declarer-lead-option: accept
    expect:
      laws: [WB 8.43.1, 43A1(b), 43A1(a), 42B3]
      not-laws: [43A1(c)]
      says: [advises a procedural penalty]
      effects:
        - {kind: penalize, side: offenders, type: procedural}
        - {kind: lead-stands}

  - id: ebu-novices-misinformed
    story: >-
      North explains an undiscussed 2D as hearts, and it ends the auction. Two novices, bidding sensibly, miss their heart
      game.
    source: White Book 1.3.2
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: no-agreement
      misinformation-damage: auction
      misunderstanding-revealed: no
      non-offender-error: none
    expect:
      laws: [WB 1.3.2, WB 8.10.2, 75D3, 40B5(b), 40B3(b)]
      says: [may lose redress]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-misbid
    story: >-
      Online, West opens 2D with diamonds, forgetting that both cards show the majors. East explains it correctly, unseen by
      West.
    source: White Book 1.4.5
    irregularity: misinformation
    facts: {misinformation-stage: after-play, explanation-finding: misbid, misunderstanding-revealed: no}
    expect:
      laws: [WB 1.4.5, WB 8.81.5, 75C, 21B1(b)]
      says: [no automatic score]

  - id: ebu-wrong-board-played
    story: In a Mitchell, a table starts a board from the wrong set. It is new to all four players.
    source: White Book 8.7.3.2
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-board, wrong-board-started: yes, event-form: pairs, wrong-board-played-before: no}
    expect:
      laws: [WB 8.7.3.2, 15B2, 15B3, 12C2(a), 90B7, 7D]
      says: [alone at fault]

  - id: ebu-fourteen-cards-played
    story: >-
      After play, North has a card left and East was one short. It is clear how the right hands would have been bid and
      played.
    source: White Book 8.13.2
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: in-time, true-result-foreseeable: yes}
    expect:
      laws: [WB 8.13.2, 13D, 7B2, 90B7, 90B6]
      says: [enough the first time]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: assigned}

  - id: ebu-late-ruling-next-week
    story: A week after an EBU pairs, a pair asks for a ruling on a pause in round two.
    source: White Book 2.5.1
    irregularity: appeal
    facts: {appeal-request: first-ruling, appeal-in-time: no}
    expect:
      laws: [92B, 79C]
      not-laws: [WB 8.9.1]

  - id: ebu-played-on-before-call
    story: >-
      Declarer claims. A defender asks to play on, all four agree, and declarer loses a trick. Only then is the director called.
    source: White Book 8.68.1
    irregularity: claim
    facts:
      claim-played-on: yes
      claim-playing-on: all-agreed
      claim-agreement-established: no
      claim-revoke-found: no
      concession-partner-objected: no
      claim-denied: no
      claim-dummy-extra-card: no
    expect:
      laws: [68D2(b)(ii)]
      not-laws: [WB 8.68.1]
      says: [result of the play stands]
      effects:
        - {kind: settle-claim, outcome: void}

  - id: ebu-director-error-outcome-known
    story: The director adjusts to 2S making eight tricks, then sees that it always makes nine.
    source: White Book 8.82.1
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: one-result}
    expect:
      laws: [82C]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-pause-to-signal
    story: >-
      Declarer leads the jack towards the ace and ten. With three small cards, West stops to think about which to play as a
      signal. Declarer finesses West for the queen, and goes down.
    source: White Book 8.73.1
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: no
      could-have-known-benefit: yes
      deception-damage: yes
      non-offender-error: none
    expect:
      laws: [73E2]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-small-meant-and-played
    story: East means to play the club six, and the king falls face up with it. East chooses the six.
    source: White Book 8.58.2
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: no
      other-penalty-cards: none
      cards-played-together: honour-and-small
      honour-or-small-card: small
      small-card-meant: yes
    expect:
      laws: [58B2]
      says: [The small card is played]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ebu-revoke-costs-part
    story: >-
      At teams, East-West use a slow pass to save in 4S doubled over a cold 4H. It should cost 300, but North revokes and it
      costs 100.
    source: White Book 4.1.3.3
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: serious-error
      damage-without-own-error: yes
      event-form: teams
    expect:
      laws: [12C1(e)(ii)]
      not-laws: [WB 4.1.3]
      effects:
        - {kind: adjust-score, score: split}

  - id: ebu-misbid-during-auction
    story: During the auction, North doubts East's explanation. It matches both cards, and West has misbid.
    source: Law 75C
    irregularity: misinformation
    facts: {misinformation-stage: auction, misinformation-raised-by: opponent, explanation-finding: misbid}
    expect:
      status: paused
      asks: misunderstanding-revealed
      laws: [75C]
      not-laws: [WB 1.4.5]

  - id: ebu-revoke-but-no-damage
    story: East-West use a slow pass to save in 4S doubled over a cold 4H. North revokes, and the save still costs 500.
    source: White Book 4.1.3.2
    irregularity: adjusted-score
    facts:
      adjustment-ground: law-allows
      ruling-request-time: in-time
      infraction-damage: not-damaged
      non-offender-error: serious-error
      damage-without-own-error: no
    expect:
      laws: [12B1]
      not-laws: [WB 4.1.3]

  - id: ebu-pointed-out-and-left
    story: >-
      A player remarks on a hesitation at the time and calls nobody. On seeing the final scores, the player asks for a ruling.
    source: White Book 8.9.1
    irregularity: appeal
    facts: {appeal-request: known-at-the-time, appeal-in-time: yes}
    expect:
      laws: [WB 8.9.1, 9B1(a), 92A]
      says: [score stands]

  - id: ebu-pointed-out-and-left-a-week
    story: A player remarks on a hesitation at the time, and asks for a ruling a week later.
    source: White Book 2.5.1
    irregularity: appeal
    facts: {appeal-request: known-at-the-time, appeal-in-time: no}
    expect:
      laws: [92B]
      not-laws: [WB 8.9.1]
      says: [has run out]

  - id: ebu-gamble-after-illegal-save
    story: Knowing that two aces are missing, South bids a slam over an illegal save that would have cost more than the game.
    source: White Book 8.12.5.2
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: gamble
      damage-without-own-error: no
      event-form: pairs
    expect:
      laws: [WB 8.12.5, 12C1(e)]
      says: [keep the table result]
      effects:
        - {kind: adjust-score, score: split}

  - id: ebu-ordinary-mistake-after-infraction
    story: After an infraction, the other side misdefends in an ordinary way.
    source: White Book 8.12.5.3
    irregularity: adjusted-score
    facts:
      adjustment-ground: law-allows
      ruling-request-time: in-time
      infraction-damage: damaged
      non-offender-error: none
      damage-without-own-error: no
      likely-results: one
    expect:
      laws: [12C1(b)]
      not-laws: [WB 4.1.3]
      effects:
        - {kind: adjust-score, score: assigned}
